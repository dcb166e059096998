- name: Mags Harrow
  title: Salvage, No Questions
  type: ship
  faction: Drifter
  ship_class: Cruiser
  cost: 2
  power: 2
  rate_of_fire: 1
  shield: 1
  hull: 3
  slots: 2
  art: rpg:magnet
  pilot: [long hair, goggles, eyepatch]
  skin: "#edbb95"
  hair: "#b8322a"
  flavor: She prefers her wrecks fresh.
  serial: SS-44
  count: 5

- name: Comet Riders
  title: Passing Through
  type: ship
  faction: Drifter
  ship_class: Fighter
  cost: 2
  power: 1
  rate_of_fire: 2
  shield: 0
  hull: 3
  slots: 1
  keywords: [Warp]
  art: rpg:burning-meteor
  pilot: [helmet, visor]
  skin: "#9c6440"
  hair: "#231c2e"
  flavor: Back in seventy years. Keep the change.
  serial: SS-45
  count: 2

- name: The Hermit
  title: Last of His Crew
  type: ship
  faction: Drifter
  ship_class: Capital
  cost: 3+1
  power: 2
  rate_of_fire: 2
  shield: 0
  hull: 6
  slots: 3
  keywords: [Regrow 1]
  art: rpg:candle
  pilot: [hood, beard]
  skin: "#d9b296"
  hair: "#d9d6d0"
  flavor: He and the ship no longer discuss which is which.
  serial: SS-46

- name: Mantle Auger
  type: component
  faction: Drifter
  cost: 2
  size: 2
  keywords: [Siege 2]
  art: rpg:drill
  flavor: Sold for mining purposes only.
  serial: SS-47
  count: 2

- name: Minefield
  type: facility
  faction: Drifter
  cost: 2
  keywords: [Flak 2]
  art: mdi:mine
  flavor: The map was lost in the first explosion.
  serial: SS-48
  count: 2
