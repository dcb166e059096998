parts:
  ground: {draw: box, at: "0, 0, width, height", fill: "[lighter(color, 0.8), white, lighter(color, 0.5)]"}
  frame: {draw: box, at: "2, 2, width - 4, height - 4", radius: 2, stroke: color, line: 0.8, dash: 1.5}
  veil: {draw: oval, at: "5, 5, 20, 12", fill: "#c04030", opacity: 0.4}
  roof: {draw: polygon, points: "(26, 16), (38, 16), (32, 6)", fill: "#e0b030", stroke: black, line: 0.5}
  path: {draw: line, points: "(5, 19), (20, 21), (38, 19)", stroke: black, dash: 1, opacity: 0.7}
  pips:
    draw: group
    each: range(3)
    at: "10 + 7 * index, 23, 6, 6"
    parts:
      pip: {draw: icon, at: "0, 0, width, height", icon: '"coin"', color: color, opacity: 1 - index / 4}
  window: {draw: art, at: "12, 31, 20, 12", radius: 3}
  up: {draw: text, at: "4, 24, 5, 24", text: Upward, size: 7, turn: 90, tracking: 0.1, upper: true}
  down: {draw: text, at: "35, 24, 5, 24", text: Downward, size: 7, turn: 270, font: serif, italic: true}
  over: {draw: text, at: "6, 8, 18, 6", text: Over, size: 9, turn: 180, weight: bold, align: center, valign: middle}
  words:
    draw: stack
    at: "10, 45, 24, 13"
    parts:
      first: {draw: text, text: "Take **one** {drop}", size: 8, weight: medium}
      between: {draw: rule, gap: 1, color: color, line: 0.4}
      second: {draw: text, gap: 1, text: "or *two*", size: 8, align: right}
  mark: {draw: text, when: "width < 50", at: "30, 19.5, 6, 3", text: "{{ revision_mark }}", size: 6}
