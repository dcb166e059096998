# A sun and a system's planets on their orbits.

values:
  night: "#0e1326"
  light: "#7fd8ff"
  gold: "#ffd166"
  x: width / 2
  y: height * 0.43

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: [night, "darker(color, 0.2)", night]}
  stars:
    draw: oval
    each: range(90)
    values: {size: 0.2 + item % 4 * 0.1}
    at: (item * item * 37 + item * 11) % 101 / 101 * width, item / 90 * height, size, size
    fill: white
    opacity: 0.7
  frame: {draw: box, at: "safe + 0.6, safe + 0.6, width - 2 * safe - 1.2, height - 2 * safe - 1.2", stroke: light, line: 0.7, radius: 2}
  orbits: {draw: oval, each: [12, 18, 24], at: "x - item, y - item, 2 * item, 2 * item", stroke: light, line: 0.5, opacity: 0.7}
  halo: {draw: oval, each: range(8), values: {r: 6 + item * 0.5}, at: "x - r, y - r, 2 * r, 2 * r", fill: gold, opacity: 0.07}
  sun: {draw: oval, at: "x - 6, y - 6, 12, 12", fill: ["lighter(gold, 0.6)", gold]}
  planets:
    draw: oval
    # Across and down from the sun, and the radius.
    each: "[[9.6, -7.2, 2.8], [-14.4, -10.8, 2.2], [5, 17.3, 2.2], [-19.2, 14.4, 1.6], [23, 6.7, 1.6], [-6.7, -23, 1.6]]"
    at: x + item[0] - item[2], y + item[1] - item[2], 2 * item[2], 2 * item[2]
    fill: [white, light, color]
  title:
    draw: text
    at: safe + 2, y + 28, width - 2 * safe - 4, 13
    text: "{{ game.title }}"
    upper: true
    size: 16
    weight: bold
    tracking: 0.14
    color: white
    align: center
    valign: middle
