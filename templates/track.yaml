# A track of spaces for a marker to move along.

values:
  spaces: range(11)
  across: spaces | length
  # The spaces to pick out, such as where the marker starts.
  marked: "[]"
  note: '""'
  emblem: none

  ground: darker(color, 0.6)
  paper: "#faf5e9"
  gold: "#e9c46a"
  edge: 4
  head: 12.5
  gap: 1.4
  cell_width: (width - 2 * edge + gap) / across
  cell_height: (height - head - edge + gap) / ceil(spaces | length / across)
  label_x: edge + (8 if emblem else 0)
  label_width: min(text_width(label, 14, "bold") + 1, width - edge - label_x)

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: ["darker(color, 0.2)", ground]}
  emblem: {draw: icon, at: "edge, 3.6, 6.2, 6.2", icon: emblem, color: gold}
  label:
    draw: text
    at: label_x, 2.6, label_width, 8.2
    text: "{{ label }}"
    size: 14
    weight: bold
    color: ink_on(ground)
    valign: middle
  note:
    draw: text
    at: label_x + label_width + 3, 2.6, width - edge - label_x - label_width - 3, 8.2
    text: "{{ note }}"
    font: serif
    italic: true
    size: 8
    color: ink_on(ground)
    align: right
    valign: middle
  spaces:
    draw: group
    each: spaces
    at: edge + index % across * cell_width, head + index // across * cell_height, cell_width - gap, cell_height - gap
    parts:
      space: {draw: box, at: "0, 0, width, height", radius: 1.6, fill: gold if item in marked else paper}
      value:
        draw: text
        at: 1, 1, width - 2, height - 2
        text: "{{ item }}"
        size: min(26, 1.25 * min(width, height))
        leading: 1
        weight: bold
        color: readable(ground, paper)
        align: center
        valign: middle
