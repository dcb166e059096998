# The head of a rulebook chapter. `margin` is the page's.

values:
  kicker: '""'
  heading: '""'
  margin: 18

parts:
  picture: {draw: art, at: "0, 0, width, height", focus: "0.77, 0.55, 0.62"}
  # Keeps the heading legible over any picture.
  shade:
    draw: box
    each: range(40)
    at: 0, 0, width * (0.22 + item / 80), height
    fill: darker(color, 0.8)
    opacity: 0.008
  words:
    draw: stack
    label: Heading
    at: margin, height * 0.2, width * 0.63 - margin, height * 0.58
    valign: bottom
    parts:
      kicker: {draw: text, text: "{{ kicker }}", upper: true, size: 12, weight: medium, tracking: 0.1, color: white}
      heading: {draw: text, text: "{{ heading }}", size: 35, leading: 1.08, weight: bold, color: white, gap: 0.8}
