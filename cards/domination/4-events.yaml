- name: Sound the Charge
  type: event
  timing: during
  keywords: [Surge Strength/2]
  flavor: The only tune that the bugler knows.
  art: rpg:horn-call
  scene: hills
  illustrator: generated
  serial: DOM-039
  rarity: CMN
  count: 2

- name: Hold the Line
  type: event
  timing: during
  keywords: [Parry 3]
  flavor: There is nothing behind us but home.
  art: mdi:shield-sword
  scene: mountains
  illustrator: generated
  serial: DOM-040
  rarity: CMN
  count: 2

- name: Field Surgeon
  type: event
  timing: before
  keywords: [Mend 3]
  flavor: Bite on this.
  art: rpg:hand-saw
  scene: town
  illustrator: generated
  serial: DOM-041
  rarity: CMN
  count: 1

- name: Sunder
  type: event
  timing: before
  keywords: [Shatter]
  flavor: Guaranteed for life, said the smith.
  art: rpg:broken-shield
  scene: ruins
  illustrator: generated
  serial: DOM-042
  rarity: UCM
  count: 1

- name: Sappers
  type: event
  timing: own
  keywords: [Undermine 2]
  flavor: The strongest wall still stands on dirt.
  art: rpg:shovel
  scene: town
  illustrator: generated
  serial: DOM-043
  rarity: RAR
  count: 1

- name: Word from the Front
  type: event
  timing: own
  keywords: [Scout 2]
  flavor: Muddy, late and worth a regiment.
  art: rpg:telescope
  scene: hills
  illustrator: generated
  serial: DOM-044
  rarity: CMN
  count: 4

- name: Forked Lightning
  type: event
  timing: before
  keywords: [Smite 2]
  flavor: All that fine armor, and so tall.
  art: rpg:lightning-bolt
  scene: mountains
  illustrator: generated
  serial: DOM-045
  rarity: UCM
  count: 2

- name: Creeping Fog
  type: event
  timing: during
  keywords: [Hex Strength/2]
  flavor: He struck a mighty blow. The willow never recovered.
  art: rpg:fluffy-swirl
  scene: forest
  illustrator: generated
  serial: DOM-046
  rarity: CMN
  count: 2

- name: Marsh Fever
  type: event
  timing: rival
  keywords: [Smite 2]
  flavor: The fen’s oldest ally has never asked for pay.
  art: rpg:skull
  scene: forest
  illustrator: generated
  serial: DOM-047
  rarity: UCM
  count: 1

- name: Night Raid
  type: event
  timing: own
  keywords: [Pillage]
  flavor: By dawn the granary was a very warm field.
  art: rpg:torch
  scene: town
  illustrator: generated
  serial: DOM-048
  rarity: RAR
  count: 1

- name: Spring Tide
  type: event
  timing: own
  keywords: [Windfall Mana/3]
  flavor: Twice a month, the moon takes sides.
  art: rpg:ocean-emblem
  scene: sea
  illustrator: generated
  serial: DOM-049
  rarity: CMN
  count: 1
