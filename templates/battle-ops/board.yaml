# One player's board. Its top edge faces the middle of the table. Every space takes a poker-size card.

values:
  amber: "#f0b929"
  night: "#191c17"
  chalk: "#f1ecdb"
  space_width: 66
  space_height: 91
  gap: 4
  edge: (width - 5 * space_width - 4 * gap) / 2
  front: 14
  rear: front + space_height + 6
  # Name, icon, column and row.
  areas: >-
    [["Stations", "station", 0, front], ["Barracks", "mdi:tent", 4, front],
    ["PMC General", "mdi:star-circle", 0, rear], ["Special Operations Deck", "mdi:crosshairs-gps", 1, rear],
    ["Deployed Operation", "mdi:lightning-bolt", 2, rear], ["Permanent Effects", "mdi:infinity", 3, rear],
    ["Soldier Command Deck", game.logo, 4, rear]]
  zone_x: edge + space_width + gap
  zone_width: 3 * space_width + 2 * gap

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: [color, night]}
  front_line: {draw: box, at: "0, 0, width, 7", fill: night}
  stripes:
    draw: polygon
    each: range(floor(width / 12))
    points: (item * 12, 7), (item * 12 + 6, 0), (item * 12 + 12, 0), (item * 12 + 6, 7)
    fill: amber
  areas:
    draw: group
    each: areas
    at: edge + item[2] * (space_width + gap), item[3], space_width, space_height
    parts:
      shade: {draw: box, at: "0, 0, width, height", radius: 3, fill: black, opacity: 0.22}
      outline: {draw: box, at: "0, 0, width, height", radius: 3, stroke: "mix(chalk, color, 0.4)", line: 1.2}
      emblem: {draw: icon, at: "width / 2 - 13, 20, 26, 26", icon: "item[1]", color: "mix(chalk, color, 0.35)"}
      name:
        draw: text
        at: 4, 53, width - 8, 30
        text: "{{ item[0] }}"
        size: 21
        leading: 1.1
        weight: semibold
        color: chalk
        align: center
  warzone:
    draw: group
    each: range(rules.warzone)
    at: zone_x + item * (zone_width + gap) / rules.warzone, front, (zone_width + gap) / rules.warzone - gap, space_height
    parts:
      shade: {draw: box, at: "0, 0, width, height", radius: 3, fill: night, stroke: amber, line: 2}
      ring: {draw: oval, at: "width / 2 - 15, 18, 30, 30", stroke: amber, line: 1.5}
      number:
        draw: text
        at: width / 2 - 15, 18, 30, 30
        text: "{{ item + 1 }}"
        size: 52
        leading: 1
        weight: bold
        color: amber
        align: center
        valign: middle
      name: {draw: text, at: "4, 53, width - 8, 12", text: Warzone, size: 21, weight: semibold, color: amber, align: center}
  title:
    draw: text
    at: edge, rear + space_height + 3, 80, 15
    text: "{{ game.title }}"
    upper: true
    size: 28
    weight: bold
    tracking: 0.08
    color: amber
    valign: middle
  ranking:
    draw: text
    at: width / 2 + 4, rear + space_height + 3, width / 2 - 4 - edge, 15
    text: >-
      Armory  ›  Lieutenant  ›  Major  ›  Specialist  ›  {{ rules.most_power }} down to {{ rules.least_power }}
    size: 18
    weight: medium
    color: chalk
    align: right
    valign: middle
