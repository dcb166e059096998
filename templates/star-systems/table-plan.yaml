# One player's side of the table, for the rulebook.

values:
  night: "#0e1326"
  light: "#7fd8ff"
  gold: "#ffd166"
  card_width: 19
  card_height: 19.5
  pitch: 22

parts:
  ground: {draw: box, at: "0, 0, width, height", radius: 2, fill: ["darker(color, 0.25)", night]}
  areas:
    draw: group
    each: >-
      [[4, 4, width - 8, 15, "Engagements", "Ships in battle stand together, beside the planet that they fight over."],
      [4, 23, 45, 41, "Your fleet", "Disengaged ships, each with its Components tucked beneath it."],
      [width - 49, 23, 45, 41, "Between you", "The cycle track, the round track and the counters."],
      [4, 68, 45, 19.5, "Your hand", rules.opening_hand ~ " cards to begin with."]]
    at: item[0], item[1], item[2], item[3]
    parts:
      edge: {draw: box, at: "0, 0, width, height", radius: 1.6, stroke: light, line: 0.6, dash: 2}
      words:
        draw: stack
        at: 3, 1, width - 6, height - 2
        valign: middle
        parts:
          name: {draw: text, text: "{{ item[4] }}", size: 10, weight: bold, color: gold, align: center}
          note: {draw: text, text: "{{ item[5] }}", size: 8.5, color: white, align: center, gap: 0.6}
  orbits:
    draw: group
    each: rules.planets | keys
    as: orbit
    values: {row: index, number: "rules.planets[orbit]"}
    parts:
      planets:
        draw: group
        each: range(number)
        at: width / 2 + (item - number / 2) * pitch + (pitch - card_width) / 2, 23 + row * 22.5, card_width, card_height
        parts:
          card: {draw: box, at: "0, 0, width, height", radius: 1.6, fill: "#eef2fa"}
          emblem: {draw: icon, at: "width / 2 - 4.5, 2.8, 9, 9", icon: icon(orbit), color: color}
          name: {draw: text, at: "0, 13.4, width, 4", text: "{{ orbit | capitalize }}", size: 8.5, weight: semibold, color: night, align: center}
  piles:
    draw: group
    each: '["Deck", "Discards"]'
    at: width - 49 + index * 24, 68, 21, card_height
    parts:
      card: {draw: box, at: "0, 0, width, height", radius: 1.6, fill: color if index == 0, stroke: light, line: 0.6}
      name: {draw: text, at: "0, 0, width, height", text: "{{ item }}", size: 9, weight: bold, color: white, align: center, valign: middle}
