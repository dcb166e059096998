format: 1
title: Every Part
subtitle: A game that uses all that a record holds
color: "#7A3E1D"
revision_mark: true
logo: mdi:fish

constants: {hand: 4, bonus: 2}

icons:
  coin: mdi:circle-multiple
  power: rpg:crossed-swords
  drop: drop.svg
  dot: clear.png

keywords:
  sly: {label: Sly, params: [x], text: "Ignores {{ x }} {power}."}
  rally: {label: Rally, style: ability, text: "Gain {{ rules.bonus }} {coin}."}
  swift: {label: Swift, style: bare, text: Acts at once.}

types:
  beast:
    label: Beast
    icon: mdi:paw
    color: "#24557A"
    fields:
      cost: {type: int, icon: coin, show: cost}
      power: {type: int, icon: power, show: stat}
      speed: {type: int, default: 0, also: {X: 0}, short: SPD, show: stat}
      home: {type: choice, of: {River: "#1F6668", Hill: "#5B3A7E"}, optional: true, show: tag}
      unique: {type: bool, default: false, show: tag}
  place:
    label: Place
    layout: classic
    back: mdi:castle
    fields:
      rent: {type: int, icon: coin, show: stat}
      depth: {type: number, optional: true, show: stat}
  boat:
    label: Boat
    layout: classic
    card_size: tarot
    orientation: landscape
    back: photo.jpg
    fields:
      hull: {type: int, show: stat}
    prices:
      base: 5
      items:
        hull: {start: 1, max: 4, each: 2}
        swift: {price: 2}
  token: {label: Token, layout: shapes, card_size: mini}

formulas:
  lead(a, b): max(0, a.power - b.power)

components:
  score: {label: Score track, size: 120 x 36 mm, layout: track, count: 2, values: {spaces: range(7), marked: "[rules.hand]"}}
  chip: {label: Chip, size: 25 x 25 mm, layout: counter, count: 3, values: {emblem: '"coin"', text: '"5"'}}
  mat: {label: Mat, size: 60 x 80 mm, layout: shapes}
