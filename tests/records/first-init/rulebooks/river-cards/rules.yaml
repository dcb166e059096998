# Guessed from River Cards.csv, which stays the source of your cards. Change whatever is wrong.
format: 1
title: River Cards
card_size: poker  # or poker, bridge, tarot, mini, square, or 63 x 88 mm
layout: bars  # bars or classic

# Type {name} in a card's text. `publish icons WORD` finds others.
icons:
  gold: mdi:circle-multiple
  sword: mdi:sword
  wood: mdi:pine-tree
  g: mdi:alpha-g-circle

# Each type may have its own color, icon, fields and checks.
types:
  beast: {label: Beast}
  place: {label: Place}

# `min` and `max` are what your cards have now. `show` is cost, stat, tag or text; without it, a
# field is not printed.
fields:
  cost: {type: int, min: 0, max: 4, also: {X: 0}, show: cost, icon: mdi:circle-multiple}
  power: {type: int, min: 1, max: 5, also: {"-": 0}, show: stat, icon: mdi:sword, optional: true}
  rank: {type: int, min: 2, max: 3, also: {J: 11, Q: 12}, show: stat, icon: mdi:star, optional: true}
  habitat: {type: choice, of: [River, Bank], show: tag}
  rare: {type: bool, show: tag}
  evolves: {type: card, show: text, optional: true, label: Evolves}

# How to read your file.
import:
  columns:  # heading: field. Columns with the same field are joined as lines.
    Name: name
    Type: type
    Qty: count
    Cost: cost
    Power: power
    Rank: rank
    Habitat: habitat
    Rare: rare
    Evolves: evolves
    Rule 1: text
    Rule 2: text
    Flavor: flavor
    Image: art
    Notes: notes
  replace:  # your markup: ours
    "<b>": "**"
    "</b>": "**"
    "[gold]": "{gold}"
    "<br>": "\n"
    ":sword:": "{sword}"
    "%n": "\n"
    "[wood]": "{wood}"
    "{G}": "{g}"
    "[Stalk]": "**Stalk**"
    "<em>": "*"
    "</em>": "*"
    "<i>": "*"
    "</i>": "*"
  skip: [total]  # rows that are not cards

# Next, state a rule that every card must meet:
# checks:
#   - require: card.cost <= 9
#     message: "has too high a cost"
