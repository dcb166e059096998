# A gunsight between hazard stripes. Both companies share it.

values:
  amber: "#f0b929"
  night: "#191c17"
  drab: "#4F5D22"
  middle: height * 0.43

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: [night, drab, night]}
  bands:
    draw: group
    each: "[safe + 2, height - safe - 5]"
    as: top
    at: safe + 1, top, width - 2 * safe - 2, 3
    parts:
      stripe:
        draw: polygon
        each: range(9)
        values: {x: item * (width - 6) / 8}
        points: (x, height), (x + 3, 0), (x + 6, 0), (x + 3, height)
        fill: amber
  across: {draw: line, points: "(safe + 2, middle), (width - safe - 2, middle)", stroke: amber, line: 0.6}
  down: {draw: line, points: "(width / 2, middle - 26), (width / 2, middle + 25)", stroke: amber, line: 0.6}
  rings:
    draw: oval
    each: [22, 19, 15]
    at: width / 2 - item, middle - item, 2 * item, 2 * item
    fill: night if index == 2
    stroke: amber
    line: 1.2 if index == 2 else 0.4
  emblem: {draw: icon, at: "width / 2 - 9.5, middle - 9.5, 19, 19", icon: art or game.logo, color: amber}
  title:
    draw: text
    at: safe + 2, middle + 27, width - 2 * safe - 4, 12
    text: "{{ game.title }}"
    upper: true
    size: 21
    weight: bold
    tracking: 0.08
    color: white
    align: center
    valign: middle
