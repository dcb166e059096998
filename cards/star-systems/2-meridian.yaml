- name: Farwatch
  title: The Last Lamp
  type: planet
  faction: Meridian
  orbit: Frontier
  defense: 6
  industry: 1
  art: mdi:lighthouse-on
  flavor: A posting for officers who asked questions.
  serial: SS-23

- name: Cinder
  title: The Mining Colony
  type: planet
  faction: Meridian
  orbit: Frontier
  defense: 5
  industry: 2
  art: rpg:mining-diamonds
  flavor: Half of it has already been shipped home.
  serial: SS-24

- name: Tollgate
  title: The Customs Moon
  type: planet
  faction: Meridian
  orbit: Frontier
  defense: 5
  industry: 2
  art: rpg:metal-gate
  flavor: Even the comets stop to be stamped.
  serial: SS-25

- name: Anvil
  title: The Fleet Yards
  type: planet
  faction: Meridian
  orbit: Core
  defense: 9
  industry: 3
  art: rpg:forging
  flavor: The night shift is in its third century.
  serial: SS-26

- name: Argent
  title: The Counting House
  type: planet
  faction: Meridian
  orbit: Core
  defense: 8
  industry: 4
  art: mdi:bank
  flavor: It makes nothing, and owns the rest.
  serial: SS-27

- name: High Noon
  title: Seat of the Throne
  type: planet
  faction: Meridian
  orbit: Homeworld
  defense: 14
  industry: 4
  keywords: ["Palace Guns: Flak 1"]
  art: rpg:sun
  flavor: By order, the sun does not set.
  serial: SS-28

- name: Judgement
  title: Magistrate Orlo Presiding
  type: ship
  faction: Meridian
  ship_class: Capital
  cost: 2+2
  power: 4
  rate_of_fire: 1
  shield: 1
  hull: 5
  slots: 2
  art: mdi:scale-balance
  pilot: [wig, sash]
  skin: "#8a5636"
  hair: "#f1eee8"
  flavor: The verdict arrives at the speed of light. The trial follows by post.
  serial: SS-29
  count: 3

- name: Pell's Kites
  title: The Cadet Wing
  type: ship
  faction: Meridian
  ship_class: Fighter
  cost: 1
  power: 1
  rate_of_fire: 2
  shield: 1
  hull: 1
  slots: 1
  art: mdi:kite
  pilot: [short hair, goggles]
  skin: "#f2c7a0"
  hair: "#c4561f"
  flavor: Top of the class, so far.
  serial: SS-30
  count: 3

- name: Ysolt's Lancers
  title: Knights of the Corona
  type: ship
  faction: Meridian
  ship_class: Fighter
  cost: 2
  power: 1
  rate_of_fire: 3
  shield: 1
  hull: 3
  slots: 1
  art: rpg:barbed-arrow
  pilot: [helmet, visor, crest, dress whites]
  skin: "#dba377"
  hair: "#3a2a22"
  flavor: They salute before firing, but very quickly.
  serial: SS-31
  count: 3

- name: Envoy Tamsin
  title: Voice of the Throne
  type: ship
  faction: Meridian
  ship_class: Cruiser
  cost: 2
  power: 1
  rate_of_fire: 2
  shield: 1
  hull: 3
  slots: 1
  keywords: [Decree 2/2]
  art: rpg:scroll-unfurled
  pilot: [bun, ruff, sash]
  skin: "#c68a5e"
  hair: "#231c2e"
  flavor: Her luggage outranks you.
  serial: SS-32
  count: 3

- name: Gunner Brack
  title: Twice Demoted
  type: ship
  faction: Meridian
  ship_class: Cruiser
  cost: 1+1
  power: 2
  rate_of_fire: 1
  shield: 1
  hull: 3
  slots: 1
  keywords: [Overcharge 2/1]
  art: rpg:laser-blast
  pilot: [beard, goggles]
  skin: "#e6ad88"
  hair: "#8a3d1c"
  flavor: The red line is a suggestion.
  serial: SS-33
  count: 3

- name: Rook's Hounds
  title: The Border Patrol
  type: ship
  faction: Meridian
  ship_class: Cruiser
  cost: 3
  power: 2
  rate_of_fire: 3
  shield: 1
  hull: 4
  slots: 2
  art: rpg:pawprint
  pilot: [short hair, cap, eyepatch]
  skin: "#a86c45"
  hair: "#231c2e"
  flavor: Captain Rook has never had to whistle twice.
  serial: SS-34
  count: 3

- name: Bursar Finch
  title: Keeper of Confidence
  type: ship
  faction: Meridian
  ship_class: Cruiser
  cost: 1
  power: 1
  rate_of_fire: 2
  shield: 1
  hull: 2
  slots: 1
  keywords: [Surge 1]
  art: mdi:bird
  pilot: [short hair, spectacles, sash]
  skin: "#f2cdb0"
  hair: "#b9b4ae"
  flavor: Good news, delivered under escort.
  serial: SS-35
  count: 3

- name: Marshal Dray
  title: The Unsinkable
  type: ship
  faction: Meridian
  ship_class: Capital
  cost: 3+2
  power: 3
  rate_of_fire: 2
  shield: 2
  hull: 5
  slots: 2
  keywords: [Refit 2/2]
  art: mdi:lifebuoy
  pilot: [cap, moustache, epaulettes, sash]
  skin: "#e0a884"
  hair: "#f1eee8"
  flavor: Only the nameplate is original.
  serial: SS-36
  count: 2

- name: Admiral Sorrel
  title: Breaker of Worlds
  type: ship
  faction: Meridian
  ship_class: Capital
  cost: 3+3
  power: 4
  rate_of_fire: 1
  shield: 2
  hull: 6
  slots: 3
  keywords: [Carrier, Siege 2]
  art: rpg:trident
  pilot: [long hair, cap, epaulettes, dress whites]
  skin: "#74472e"
  hair: "#c9c6d4"
  flavor: She knocks once.
  serial: SS-37
  count: 2

- name: Empress Halcyon
  title: The Sun in Splendour
  type: ship
  faction: Meridian
  ship_class: Capital
  cost: 4+4
  power: 6
  rate_of_fire: 2
  shield: 3
  hull: 8
  slots: 3
  keywords: ["Daybreak: Overcharge 4/3"]
  art: rpg:sun-symbol
  pilot: [long hair, crown, ruff, dress whites]
  skin: "#b9794e"
  hair: "#2a1830"
  flavor: She does not visit. She rises.
  serial: SS-38

- name: Sun Lance
  type: component
  faction: Meridian
  cost: 2
  size: 2
  keywords: [Pierce, Overcharge 2/2]
  art: rpg:spear-head
  flavor: Noon, sharpened.
  serial: SS-39
  count: 2

- name: Aegis Halo
  type: component
  faction: Meridian
  cost: 1
  size: 1
  keywords: [Boost Shield/1]
  art: mdi:shield-sun
  flavor: Issued to saints and senior officers.
  serial: SS-40
  count: 2

- name: Brass Gunners
  type: component
  faction: Meridian
  cost: 1
  size: 1
  keywords: [Boost Rate of Fire/1]
  art: rpg:robot-arm
  flavor: Wind them daily, and stand well back.
  serial: SS-41
  count: 2

- name: Royal Mint
  type: facility
  faction: Meridian
  cost: 1
  keywords: [Surge 1, Boost Industry/1]
  art: mdi:hand-coin
  flavor: Prosperity is struck here on weekdays.
  serial: SS-42
  count: 3

- name: Star Bastion
  type: facility
  faction: Meridian
  cost: 2
  keywords: [Boost Defense/3, Flak 1]
  art: rpg:barrier
  flavor: Built to be seen from the next system.
  serial: SS-43
  count: 2
