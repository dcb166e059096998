# A block of counters, one for each of `units`, each small enough for a square of the table.

values:
  units: "[]"
  side: 25
  across: width // side
  amber: "#f4b942"

parts:
  counters:
    draw: group
    each: units
    as: unit
    at: index % across * side, index // across * side, side, side
    values: {ground: unit.faction.color}
    parts:
      body: {draw: box, at: "0, 0, side, side", fill: [ground, "darker(ground, 0.35)"], stroke: white, line: 0.4}
      emblem: {draw: icon, at: "6, 3, 13, 13", icon: unit.art, color: white}
      rank: {draw: icon, when: unit.leader, at: "1.4, 1.6, 4, 4", icon: '"leader"', color: amber}
      weight: {draw: icon, when: unit.keywords.slow, at: "side - 4.8, 1.6, 3.4, 3.4", icon: '"slow"', color: amber}
      plate: {draw: box, at: "1.2, 18, side - 2.4, 5.6", radius: 0.8, fill: amber if unit.leader else "#141c21"}
      name:
        draw: text
        at: 1.6, 18, side - 3.2, 5.6
        text: "{{ unit.name }}"
        size: 7.5
        weight: bold
        color: '"#141c21" if unit.leader else white'
        align: center
        valign: middle
  score:
    draw: group
    values: {faction: "units[0].faction", place: units | length}
    at: place % across * side, place // across * side, side, side
    parts:
      body: {draw: box, at: "0, 0, side, side", fill: faction.color, stroke: white, line: 0.4}
      disc: {draw: oval, at: "4.5, 2, 16, 16", fill: white}
      emblem: {draw: icon, at: "6.5, 4, 12, 12", icon: faction.icon, color: faction.color}
      name: {draw: text, at: "1, 18.6, side - 2, 5", text: Score, size: 8, weight: bold, upper: true, color: white, align: center}
