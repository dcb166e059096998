- name: Hollow Keep
  type: location
  terrain: Fortress
  keywords: [Bonus Highland/Armor/1, Negation Beast/Agility/2]
  flavor: Every wall still stands. Nobody knows where the floors went.
  art: rpg:tower
  scene: mountains
  illustrator: generated
  serial: DOM-050
  rarity: CMN
  count: 1

- name: Eagle Pass
  type: location
  terrain: Mountain
  keywords: [Bonus Flying/Strength/2, Negation Machine/Agility/1]
  flavor: Wide enough for one cart, or one war.
  art: mdi:image-filter-hdr
  scene: mountains
  illustrator: generated
  serial: DOM-051
  rarity: CMN
  count: 1

- name: Barley Plain
  type: location
  terrain: Plain
  keywords: [Bonus Soldier/Strength/1]
  flavor: The harvests are best in the years after a battle.
  art: mdi:barley
  scene: hills
  illustrator: generated
  serial: DOM-052
  rarity: CMN
  count: 1

- name: Blackwater Fen
  type: location
  terrain: Marsh
  keywords: [Bonus Fenland/Agility/2, Negation Machine/Strength/2]
  flavor: Three armies have crossed it. One came out.
  art: rpg:grass-patch
  scene: sea
  illustrator: generated
  serial: DOM-053
  rarity: CMN
  count: 1

- name: Tanglewood
  type: location
  terrain: Forest
  keywords: [Bonus Beast/Armor/1, Negation Soldier/Agility/1]
  flavor: The path is never where you left it.
  art: rpg:dead-tree
  scene: forest
  illustrator: generated
  serial: DOM-054
  rarity: CMN
  count: 1

- name: Sunken Temple
  type: location
  terrain: Ruin
  keywords: [Bonus Mystic/Strength/1, Negation Machine/Armor/1]
  flavor: Services are held at low tide.
  art: rpg:capitol
  scene: ruins
  illustrator: generated
  serial: DOM-055
  rarity: UCM
  count: 1

- name: Gull Point
  type: location
  terrain: Coast
  keywords: [Bonus Machine/Strength/1, Negation Flying/Agility/3]
  flavor: The keeper lights the lamp for whoever is winning.
  art: rpg:lighthouse
  scene: sea
  illustrator: generated
  serial: DOM-056
  rarity: UCM
  count: 1

- name: The Glass Waste
  type: location
  terrain: Desert
  keywords: [Negation Soldier/Armor/1, Negation Fenland/Strength/1]
  flavor: Somebody won here once.
  art: mdi:cactus
  scene: desert
  illustrator: generated
  serial: DOM-057
  rarity: UCM
  count: 1
