# A round counter, with an icon, a few letters, or both.

values:
  emblem: none
  text: '""'
  side: min(width, height)
  both: emblem and text != ""

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: color}
  ring:
    draw: oval
    at: width / 2 - side * 0.43, height / 2 - side * 0.43, side * 0.86, side * 0.86
    fill: darker(color, 0.25) if ink_on(color) == white else lighter(color, 0.35)
    stroke: ink_on(color)
    line: 0.6
  emblem:
    draw: icon
    values: {size: side * (0.32 if both else 0.5)}
    at: (width - size) / 2, height / 2 - (side * 0.33 if both else size / 2), size, size
    icon: emblem
    color: ink_on(color)
  text:
    draw: text
    at: width / 2 - side * 0.33, height / 2 - (0 if both else side * 0.28), side * 0.66, side * (0.33 if both else 0.56)
    text: "{{ text }}"
    size: side * (0.85 if both else 1.4)
    leading: 1
    weight: bold
    color: ink_on(color)
    align: center
    valign: middle
