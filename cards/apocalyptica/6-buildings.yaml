- name: Tin Shanty
  type: building
  art: mdi:barn
  flavor: Four walls and most of a roof. Wars are fought for less.
  serial: APO-40
  count: 4

- name: Radio Mast
  type: building
  keywords: [Organiser 1]
  art: mdi:transmission-tower
  flavor: Orders on the hour, and one song.
  serial: APO-41

- name: Flak Tower
  type: building
  keywords: [Anti-Aircraft 3, Anti-Missile 3]
  art: mdi:tower-fire
  flavor: No birds nest here.
  serial: APO-42

- name: Grain Silo
  type: building
  health: 6
  keywords: [Stockpiler 1]
  art: mdi:silo
  flavor: The last bank that anyone trusts.
  serial: APO-43

- name: Refinery
  type: building
  health: 7
  keywords: [Organiser 2]
  art: mdi:factory
  flavor: Whoever keeps the flame lit gives the orders.
  serial: APO-44

- name: The Citadel
  type: building
  defence: 5
  health: 10
  keywords: [Armoured 3, Organiser 3]
  art: rpg:locked-fortress
  flavor: Built to outlast the world. It did.
  serial: APO-45
