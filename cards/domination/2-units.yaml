- name: Hill Levy
  title: Back by Harvest
  type: unit
  manpower: 1
  magical: 0
  material: 0
  strength: 2
  agility: 3
  armor: 0
  health: 3
  tags: [Highland, Soldier]
  keywords: ["Home Ground: Ambush Mountain/2"]
  flavor: They were promised boots.
  art: rpg:sickle
  scene: hills
  illustrator: generated
  serial: DOM-013
  rarity: CMN
  count: 3

- name: Pike Company
  title: The Iron Hedge
  type: unit
  manpower: 2
  magical: 0
  material: 1
  strength: 3
  agility: 3
  armor: 1
  health: 4
  tags: [Highland, Soldier]
  keywords: [Retaliate 1]
  flavor: Eighteen feet of good advice.
  art: rpg:halberd
  scene: hills
  illustrator: generated
  serial: DOM-014
  rarity: CMN
  count: 3

- name: Shieldwall
  title: Third Foot, Unmoved
  type: unit
  manpower: 2
  magical: 0
  material: 2
  strength: 2
  agility: 2
  armor: 3
  health: 5
  tags: [Highland, Soldier]
  keywords: [Guard]
  flavor: The mapmakers have started drawing it in.
  art: rpg:round-shield
  scene: mountains
  illustrator: generated
  serial: DOM-015
  rarity: CMN
  count: 3

- name: Crag Archers
  title: Born Looking Down
  type: unit
  manpower: 2
  magical: 0
  material: 0
  strength: 3
  agility: 5
  armor: 0
  health: 3
  tags: [Highland, Soldier]
  keywords: [Piercing 1]
  flavor: Every arrow has gravity on its side.
  art: rpg:arrow-cluster
  scene: mountains
  illustrator: generated
  serial: DOM-016
  rarity: CMN
  count: 3

- name: Border Lancers
  title: Thunder on the Road
  type: unit
  manpower: 3
  magical: 0
  material: 1
  strength: 4
  agility: 6
  armor: 1
  health: 4
  tags: [Highland, Soldier]
  keywords: ["Full Gallop: Ambush Plain/2"]
  flavor: The border is wherever they last watered the horses.
  art: mdi:chess-knight
  scene: hills
  illustrator: generated
  serial: DOM-017
  rarity: UCM
  count: 3

- name: Siege Mortar
  title: The Long Argument
  type: unit
  manpower: 1
  magical: 0
  material: 2
  strength: 5
  agility: 1
  armor: 1
  health: 4
  tags: [Machine]
  keywords: [Bombard 1/4/Material]
  flavor: It always has the last word.
  art: mdi:bomb
  scene: ruins
  illustrator: generated
  serial: DOM-018
  rarity: UCM
  count: 3

- name: Clockwork Sentry
  title: Never Off Duty
  type: unit
  manpower: 0
  magical: 0
  material: 3
  strength: 3
  agility: 2
  armor: 2
  health: 4
  tags: [Machine]
  flavor: It has asked for the password every night for ninety years. Nobody living knows it.
  art: rpg:gears
  scene: town
  illustrator: generated
  serial: DOM-019
  rarity: CMN
  count: 3

- name: The Adamant
  title: Dreadnought of the Lakes
  type: unit
  unique: true
  manpower: 3
  magical: 0
  material: 5
  strength: 6
  agility: 1
  armor: 3
  health: 8
  tags: [Machine]
  keywords: ["Broadside: Blast 2/3/Material"]
  flavor: They built it on a mountain, then went looking for a flood.
  art: mdi:ferry
  scene: sea
  illustrator: generated
  serial: DOM-020
  rarity: RAR
  count: 1

- name: Fen Drake
  title: Terror of the Reeds
  type: unit
  manpower: 0
  magical: 3
  material: 1
  strength: 4
  agility: 6
  armor: 1
  health: 4
  tags: [Beast, Fenland]
  keywords: [Piercing 1, Ambush Marsh/2]
  flavor: The ferrymen pay it in goats.
  art: rpg:wyvern
  scene: hills
  illustrator: generated
  serial: DOM-021
  rarity: UCM
  count: 3

- name: Reed Stalkers
  title: Knives in the Water
  type: unit
  manpower: 1
  magical: 1
  material: 0
  strength: 3
  agility: 5
  armor: 1
  health: 3
  tags: [Fenland, Soldier]
  keywords: [Ambush Marsh/1]
  flavor: Count the reeds. Now count them again.
  art: rpg:daggers
  scene: sea
  illustrator: generated
  serial: DOM-022
  rarity: CMN
  count: 3

- name: Mire Wolves
  title: The Gray Tide
  type: unit
  manpower: 0
  magical: 2
  material: 0
  strength: 3
  agility: 6
  armor: 0
  health: 3
  tags: [Beast]
  keywords: ["Pack Hunt: Ambush Forest/2"]
  flavor: The one that you can see is the distraction.
  art: rpg:wolf-howl
  scene: forest
  illustrator: generated
  serial: DOM-023
  rarity: CMN
  count: 3

- name: Bog Troll
  title: Slow to Stop
  type: unit
  manpower: 0
  magical: 4
  material: 0
  strength: 4
  agility: 2
  armor: 2
  health: 6
  tags: [Beast, Fenland]
  keywords: [Regenerate 1]
  flavor: Often mistaken for a hill, though never twice.
  art: rpg:muscle-fat
  scene: forest
  illustrator: generated
  serial: DOM-024
  rarity: UCM
  count: 3

- name: Marsh Wisp
  title: A Light to Follow
  type: unit
  manpower: 0
  magical: 1
  material: 0
  strength: 2
  agility: 7
  armor: 0
  health: 2
  tags: [Mystic, Flying]
  keywords: [Evasive 2]
  flavor: This way. Just a little farther.
  art: rpg:alien-fire
  scene: sea
  illustrator: generated
  serial: DOM-025
  rarity: CMN
  count: 3

- name: Hedge Witch
  title: Cures and Otherwise
  type: unit
  manpower: 1
  magical: 2
  material: 0
  strength: 3
  agility: 4
  armor: 0
  health: 4
  tags: [Fenland, Mystic]
  keywords: ["Evil Eye: Blast 1/1/Mana"]
  flavor: The antidote costs extra.
  art: mdi:wizard-hat
  scene: forest
  illustrator: generated
  serial: DOM-026
  rarity: CMN
  count: 3

- name: Storm Crows
  title: Bad News on the Wing
  type: unit
  manpower: 0
  magical: 2
  material: 0
  strength: 2
  agility: 6
  armor: 0
  health: 3
  tags: [Beast, Flying]
  keywords: [Harry 1/2/Mana]
  flavor: They used to follow armies. Now they arrive first.
  art: rpg:raven
  scene: hills
  illustrator: generated
  serial: DOM-027
  rarity: CMN
  count: 3

- name: The Old Hydra
  title: Of Several Minds
  type: unit
  unique: true
  manpower: 0
  magical: 7
  material: 0
  strength: 6
  agility: 3
  armor: 2
  health: 8
  tags: [Beast, Fenland]
  keywords: [Retaliate 1, Regenerate 2]
  flavor: It began with one head, and many visitors.
  art: rpg:hydra
  scene: sea
  illustrator: generated
  serial: DOM-028
  rarity: RAR
  count: 1

- name: Ember Wyrm
  title: Last of the Furnace Brood
  type: unit
  unique: true
  manpower: 0
  magical: 6
  material: 2
  strength: 7
  agility: 4
  armor: 2
  health: 6
  tags: [Beast, Flying]
  keywords: ["Firestorm: Blast 2/3/Mana"]
  flavor: The desert was a forest when it hatched.
  art: rpg:dragon
  scene: desert
  illustrator: generated
  serial: DOM-029
  rarity: RAR
  count: 1

- name: The Undertow
  title: What the Nets Found
  type: unit
  unique: true
  manpower: 1
  magical: 5
  material: 2
  strength: 5
  agility: 2
  armor: 3
  health: 9
  tags: [Beast]
  keywords: [Ambush Coast/3, Guard]
  flavor: "The charts say only: no."
  art: rpg:suckered-tentacle
  scene: sea
  illustrator: generated
  serial: DOM-030
  rarity: RAR
  count: 1
