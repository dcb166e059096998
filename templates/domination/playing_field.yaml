# One player's side of the table, as a figure for the rulebook.

values:
  cloth: "#2a2229"
  gold: "#e9c46a"
  card_width: 15
  card_height: 21
  # Each card as (x, y, type), and each caption as (x, y, width, words).
  placed: >-
    [(61.5, 6, "location"), (79.5, 6, "location"), (97.5, 6, "location"),
    (47.5, 32, "hero"), (43.5, 34, "unit"), (70, 34, "unit"), (92.5, 32, "equipment"), (88.5, 34, "hero"), (115.5, 34, "unit"),
    (18, 61, "base"), (52.5, 61, "resource"), (70.5, 61, "resource"), (88.5, 61, "resource")]
  captions: >-
    [(8, 13, 50, "The Locations that you hold"), (4, 38, 36, "Your combatants, with attached cards beneath"),
    (6, 83.5, 39, "Base and its points"), (50, 83.5, 56, "Resources and your stock"),
    (116, 83.5, 23, "Deck"), (138, 83.5, 23, "Discard pile"), (122, 13, 44, "↑ Your opponent’s side")]

parts:
  cloth: {draw: box, at: "0, 0, width, height", fill: ["darker(color, 0.55)", cloth]}
  cards:
    draw: group
    each: placed
    at: item[0], item[1], card_width, card_height
    values: {kind: "types[item[2]]"}
    parts:
      face: {draw: box, at: "0, 0, width, height", radius: 1.2, fill: kind.color, stroke: white, line: 0.6}
      emblem: {draw: icon, at: "3.5, 6.5, 8, 8", icon: kind.icon, color: white}
  deck:
    draw: box
    each: [1.6, 0.8, 0]
    at: 120 + item, 61 - item, card_width, card_height
    radius: 1.2
    fill: darker(color, 0.5)
    stroke: gold
    line: 0.6
  deck_logo: {draw: icon, at: "123, 67, 9, 9", icon: game.logo}
  discard: {draw: box, at: "142, 61, card_width, card_height", radius: 1.2, stroke: gold, line: 0.6, dash: 2}
  counters:
    draw: oval
    each: "[(30.5, 63), (30.5, 68), (30.5, 73), (101, 63), (101, 68), (101, 73)]"
    at: item[0], item[1], 4.4, 4.4
    fill: gold
    stroke: cloth
    line: 0.5
  captions:
    draw: text
    each: captions
    at: item[0], item[1], item[2], 13 if item[1] < 80 else 5
    text: "{{ item[3] }}"
    size: 10
    weight: medium
    color: white
    align: center
