# The cycle as a loop: the lowest and highest levels at the ends, a rising lane above and a falling lane below.

values:
  night: "#0e1326"
  light: "#7fd8ff"
  gold: "#ffd166"
  low: rules.cycle_low
  high: rules.cycle_high
  radius: 11
  first: 20
  step: (width - 2 * first) / (high - low)
  middle: height / 2 + 5
  lane: 16
  # A lap of the loop, by the number of moves from the start.
  lap: 2 * (high - low)

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: ["darker(color, 0.25)", night]}
  emblem: {draw: icon, at: "5, 4.6, 6.5, 6.5", icon: icon("cycle"), color: gold}
  label: {draw: text, at: "13.5, 3.6, 60, 8.4", text: "{{ label }}", size: 15, weight: bold, color: white, valign: middle}
  note:
    draw: text
    at: 75, 3.6, width - 80, 8.4
    text: Move once each round. No planet pays more than the cycle.
    font: serif
    italic: true
    size: 9
    color: white
    align: right
    valign: middle
  moves:
    draw: group
    each: range(lap)
    values:
      level: min(item, lap - item)
      next_level: min(item + 1, lap - item - 1)
      side: -lane if item < lap / 2 else lane
      x: first + level * step
      y: middle + (side if 0 < level < high - low else 0)
      dx: (next_level - level) * step
      dy: middle + (side if 0 < next_level < high - low else 0) - y
    parts:
      path: {draw: line, points: "(x + dx * 0.28, y + dy * 0.28), (x + dx * 0.64, y + dy * 0.64)", stroke: light, line: 2}
      arrow:
        draw: polygon
        points: >-
          (x + dx * 0.72, y + dy * 0.72), (x + dx * 0.62 - dy * 0.05, y + dy * 0.62 + dx * 0.05),
          (x + dx * 0.62 + dy * 0.05, y + dy * 0.62 - dx * 0.05)
        fill: light
      space:
        draw: oval
        at: x - radius, y - radius, 2 * radius, 2 * radius
        fill: mix("#d9f2ff", gold, level / (high - low))
        stroke: white
        line: 1.5
      number:
        draw: text
        at: x - 8, y - 8.5, 16, 12.5
        text: "{{ low + level }}"
        size: 32
        leading: 1
        weight: bold
        color: night
        align: center
        valign: middle
      trend:
        draw: text
        at: x - 8, y + 3.8, 16, 3.6
        text: '{{ "Start" if item == 0 else "Rising" if item < lap / 2 else "Peak" if item == lap / 2 else "Falling" }}'
        upper: true
        size: 8
        weight: semibold
        color: night
        align: center
