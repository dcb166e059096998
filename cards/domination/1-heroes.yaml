- name: Marshal Oreth
  title: Warden of the Passes
  type: hero
  unique: true
  manpower: 3
  magical: 1
  material: 2
  strength: 5
  agility: 4
  armor: 2
  health: 6
  leadership: 2
  tags: [Highland]
  keywords: [Rally 2/1/Manpower, Leader Armor]
  flavor: She has lost the high road twice, and taken it back three times.
  art: rpg:knight-helmet
  scene: mountains
  illustrator: generated
  serial: DOM-001
  rarity: RAR
  count: 1

- name: Captain Brannoch
  title: First Over the Wall
  type: hero
  unique: true
  manpower: 3
  magical: 0
  material: 1
  strength: 4
  agility: 5
  armor: 1
  health: 5
  leadership: 2
  tags: [Highland, Soldier]
  keywords: ["Follow Me!: Inspire Strength/1", Leader Strength]
  flavor: He has never looked back to see if they were coming.
  art: rpg:helmet
  scene: hills
  illustrator: generated
  serial: DOM-002
  rarity: UCM
  count: 1

- name: Ysolde Varr
  title: Mistress of Ordnance
  type: hero
  unique: true
  manpower: 2
  magical: 0
  material: 3
  strength: 4
  agility: 3
  armor: 2
  health: 5
  leadership: 2
  tags: [Highland]
  keywords: ["Ranging Shot: Bombard 1/3/Material", Leader Strength]
  flavor: War is arithmetic, only louder.
  art: rpg:musket
  scene: town
  illustrator: generated
  serial: DOM-003
  rarity: RAR
  count: 1

- name: Old Torvald
  title: The Gate That Walks
  type: hero
  unique: true
  manpower: 3
  magical: 0
  material: 2
  strength: 3
  agility: 2
  armor: 3
  health: 7
  leadership: 3
  tags: [Highland, Soldier]
  keywords: [Guard, Leader Health]
  flavor: Retired four times. It never takes.
  art: rpg:heavy-shield
  scene: mountains
  illustrator: generated
  serial: DOM-004
  rarity: UCM
  count: 1

- name: Kestrel
  title: Eyes of the March
  type: hero
  unique: true
  manpower: 3
  magical: 0
  material: 0
  strength: 4
  agility: 7
  armor: 0
  health: 4
  leadership: 3
  tags: [Highland]
  keywords: ["Long Shot: Harry 1/2/Manpower", Leader Agility]
  flavor: You will hear of her afterwards.
  art: rpg:archer
  scene: forest
  illustrator: generated
  serial: DOM-005
  rarity: UCM
  count: 1

- name: Queen Nerys
  title: Crowned in Rushes
  type: hero
  unique: true
  manpower: 2
  magical: 3
  material: 1
  strength: 4
  agility: 5
  armor: 2
  health: 6
  leadership: 2
  tags: [Fenland, Mystic]
  keywords: ["Mantle of Mist: Inspire Armor/1", Leader Strength]
  flavor: Her borders move with the tide, mostly outward.
  art: rpg:queen-crown
  scene: sea
  illustrator: generated
  serial: DOM-006
  rarity: RAR
  count: 1

- name: Mother Sedge
  title: Keeper of the Old Names
  type: hero
  unique: true
  manpower: 1
  magical: 3
  material: 0
  strength: 3
  agility: 4
  armor: 1
  health: 5
  leadership: 2
  tags: [Fenland, Mystic]
  keywords: [Ward 2/1/Mana, Leader Health]
  flavor: She delivered half the army.
  art: rpg:hood
  scene: forest
  illustrator: generated
  serial: DOM-007
  rarity: UCM
  count: 1

- name: Ilvane
  title: Caller of Storms
  type: hero
  unique: true
  manpower: 1
  magical: 4
  material: 0
  strength: 4
  agility: 5
  armor: 1
  health: 5
  leadership: 2
  tags: [Fenland, Mystic]
  keywords: ["Thunderclap: Blast 2/2/Mana", Leader Strength]
  flavor: Nobody stands next to him.
  art: rpg:player-thunder-struck
  scene: hills
  illustrator: generated
  serial: DOM-008
  rarity: RAR
  count: 1

- name: The Heron
  title: Duelist of the Shallows
  type: hero
  unique: true
  manpower: 2
  magical: 2
  material: 0
  strength: 4
  agility: 8
  armor: 1
  health: 4
  leadership: 3
  tags: [Fenland, Soldier]
  keywords: [Evasive 1, Leader Agility]
  flavor: An hour of stillness, then one step.
  art: mdi:fencing
  scene: sea
  illustrator: generated
  serial: DOM-009
  rarity: UCM
  count: 1

- name: Gorrum
  title: King Under the Bridge
  type: hero
  unique: true
  manpower: 2
  magical: 4
  material: 0
  strength: 6
  agility: 2
  armor: 2
  health: 7
  leadership: 1
  tags: [Fenland, Beast]
  keywords: [Regenerate 2, Leader Armor]
  flavor: The toll is whatever you have.
  art: rpg:monster-skull
  scene: hills
  illustrator: generated
  serial: DOM-010
  rarity: RAR
  count: 1

- name: Corvin Hale
  title: Loyal Until Friday
  type: hero
  unique: true
  manpower: 4
  magical: 0
  material: 1
  strength: 5
  agility: 5
  armor: 1
  health: 5
  leadership: 2
  tags: [Soldier]
  keywords: [Piercing 2, Leader Strength]
  flavor: He has fought on both sides, once in the same afternoon.
  art: rpg:crossed-sabres
  scene: town
  illustrator: generated
  serial: DOM-011
  rarity: RAR
  count: 1

- name: The Brass Regent
  title: Wound Up and Waiting
  type: hero
  unique: true
  manpower: 0
  magical: 2
  material: 4
  strength: 4
  agility: 2
  armor: 3
  health: 6
  leadership: 1
  tags: [Machine]
  keywords: ["Perfect Timing: Inspire Agility/2", Leader Armor]
  flavor: Its makers forgot to say when the war was over.
  art: rpg:gear-heart
  scene: town
  illustrator: generated
  serial: DOM-012
  rarity: RAR
  count: 1
