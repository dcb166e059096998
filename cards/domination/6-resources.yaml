- name: Muster Field
  type: resource
  keywords: [Supply Manpower/1]
  flavor: Can you stand? Can you count to left?
  art: rpg:castle-flag
  scene: hills
  illustrator: generated
  serial: DOM-058
  rarity: CMN
  count: 5

- name: Hill Village
  type: resource
  keywords: [Supply Manpower/1]
  flavor: It exports wool, cheese and younger sons.
  art: mdi:home-group
  scene: mountains
  illustrator: generated
  serial: DOM-059
  rarity: CMN
  count: 3

- name: Garrison Town
  type: resource
  manpower: 0
  magical: 0
  material: 1
  keywords: [Supply Manpower/2]
  flavor: Nine taverns, one barracks, no secrets.
  art: rpg:guarded-tower
  scene: town
  illustrator: generated
  serial: DOM-060
  rarity: UCM
  count: 3

- name: Iron Mine
  type: resource
  keywords: [Supply Material/1]
  flavor: The mountain is going to war a cartload at a time.
  art: rpg:mine-wagon
  scene: mountains
  illustrator: generated
  serial: DOM-061
  rarity: CMN
  count: 3

- name: Timber Camp
  type: resource
  keywords: [Supply Material/1]
  flavor: A century to grow, a morning to become a ladder.
  art: rpg:pine-tree
  scene: forest
  illustrator: generated
  serial: DOM-062
  rarity: CMN
  count: 5

- name: Ley Spring
  type: resource
  keywords: [Supply Mana/1]
  flavor: Boil before drinking, or after flying.
  art: rpg:droplet-splash
  scene: forest
  illustrator: generated
  serial: DOM-063
  rarity: CMN
  count: 3

- name: Standing Stones
  type: resource
  keywords: [Supply Mana/1]
  flavor: They are only standing while you watch.
  art: rpg:rune-stone
  scene: hills
  illustrator: generated
  serial: DOM-064
  rarity: CMN
  count: 3

- name: Crystal Grotto
  type: resource
  manpower: 0
  magical: 2
  material: 0
  keywords: [Supply Mana/2]
  flavor: It hums the note that you were about to think of.
  art: rpg:crystal-cluster
  scene: mountains
  illustrator: generated
  serial: DOM-065
  rarity: UCM
  count: 2

- name: Stilt Village
  type: resource
  manpower: 0
  magical: 1
  material: 0
  keywords: ["Boatmen: Supply Manpower/1", "Charms: Supply Mana/1"]
  flavor: Every child can swim, fish and curse.
  art: rpg:lantern-flame
  scene: sea
  illustrator: generated
  serial: DOM-066
  rarity: UCM
  count: 3

- name: Free Port
  type: resource
  manpower: 2
  magical: 0
  material: 0
  keywords: ["Sailors: Supply Manpower/1", "Relics: Supply Mana/1", "Cargo: Supply Material/1"]
  flavor: Strictly neutral, and selling to all.
  art: rpg:anchor
  scene: sea
  illustrator: generated
  serial: DOM-067
  rarity: RAR
  count: 5
