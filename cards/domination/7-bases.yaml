- name: Highgate Citadel
  type: base
  keywords: [Bastion Armor/1]
  flavor: Four hundred steps to the front door, and an archer for each.
  art: mdi:castle
  scene: mountains
  illustrator: generated
  serial: DOM-068
  rarity: RAR
  count: 1

- name: The Heartwood
  type: base
  keywords: [Bastion Strength/1]
  flavor: The Covenant has no walls. It has roots.
  art: mdi:tree
  scene: forest
  illustrator: generated
  serial: DOM-069
  rarity: RAR
  count: 1

- name: Sky Harbor
  type: base
  keywords: [Bastion Agility/3]
  flavor: Besiegers are asked to bring a very long ladder.
  art: mdi:airballoon
  scene: mountains
  illustrator: generated
  serial: DOM-070
  rarity: RAR
  count: 1
