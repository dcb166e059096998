# A console: cool panels, a lit edge on each bar, cut corners round the picture, and the class or orbit as the type.
extends: bars

values:
  paper: "#eef2fa"
  ink: "#141a2c"
  muted: "#4d5773"
  stat_bar: "#0e1326"
  stat_ink: "#7fd8ff"
  glow: lighter(color, 0.55)
  kind: card.ship_class or card.orbit or type
  plate: darker(color, 0.5)
  # The same bar on every card, wide enough for HOMEWORLD.
  left: safe + 13.9
  cost_width: left_inner
  picture_share: 0.5 if paragraphs | length > 1 else 0.58 if paragraphs else 0.7
  cut: 3.4
  text_size: 8.4 if paragraphs else 9.2

parts:
  left_bar: {fill: [color, color, "darker(color, 0.35)"]}
  right_bar: {fill: stat_bar}
  cut_left:
    draw: polygon
    after: picture
    points: (left - 0.2, picture_end - cut), (left + cut, picture_end + 0.2), (left - 0.2, picture_end + 0.2)
    fill: paper
  cut_right:
    draw: polygon
    after: picture
    values: {x: width - right + 0.2}
    points: (x, picture_end - cut), (x - cut - 0.2, picture_end + 0.2), (x, picture_end + 0.2)
    fill: paper
  sill:
    draw: line
    after: cut_left
    points: >-
      (left, picture_end - cut + 0.2), (left + cut - 0.2, picture_end),
      (width - right - cut + 0.2, picture_end), (width - right, picture_end - cut + 0.2)
    stroke: glow
    line: 1.3
  type_icon: {icon: kind.icon}
  type_name: {at: "safe, height - safe - 4.7, left_inner - 1, 4.6", text: "{{ kind }}", size: 6.3}
  left_light: {draw: box, at: "left - 0.35, 0, 0.35, height", fill: glow}
  right_light: {draw: box, at: "width - right, 0, 0.35, height", fill: glow}
  cost_light: {draw: box, when: costs, at: "0, costs_end - 0.15, left, 0.3", fill: glow}
  type_light: {draw: box, at: "0, type_start - 0.15, left, 0.3", fill: glow}
