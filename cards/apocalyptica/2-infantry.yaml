- name: Scavengers
  type: infantry
  art: rpg:crossed-bones
  flavor: They will fight for you, and afterwards they will have your boots.
  serial: APO-08
  count: 6

- name: Gutter Dogs
  type: infantry
  attack: 2
  art: mdi:dog
  flavor: Some of them still answer to their old names.
  serial: APO-09
  count: 2

- name: Ash Militia
  type: infantry
  defence: 2
  art: mdi:account-group
  flavor: Farmers, back when there was something to farm.
  serial: APO-10

- name: Rifle Gang
  type: infantry
  attack: 3
  art: rpg:bullets
  flavor: Six rifles, nine bullets and a rota.
  serial: APO-11
  count: 2

- name: Tunnel Rats
  type: infantry
  attack: 2
  keywords: [Rapid Deployment]
  art: mdi:rodent
  flavor: The trains have stopped, but the line still goes everywhere.
  serial: APO-12

- name: Flak Crew
  type: infantry
  health: 2
  keywords: [Anti-Aircraft 4]
  art: mdi:spotlight-beam
  flavor: Nothing good has come out of the sky in years.
  serial: APO-13

- name: Wire Cutters
  type: infantry
  keywords: [Disable 2/1]
  art: mdi:pliers
  flavor: Every fortress is held together by one cable.
  serial: APO-14

- name: Fog Bringers
  type: infantry
  keywords: [Disarm 2/1]
  art: rpg:poison-cloud
  flavor: It is hard to aim while weeping.
  serial: APO-15

- name: Sledge Gang
  type: infantry
  attack: 4
  keywords: [Power Attack]
  art: rpg:large-hammer
  flavor: They used to build roads. It is much the same swing.
  serial: APO-16

- name: Cleaver Cult
  type: infantry
  attack: 4
  health: 2
  keywords: [Follow-Through]
  art: rpg:crossed-axes
  flavor: Their scripture is a single page from a butcher's manual.
  serial: APO-17

- name: Boilerplate Guard
  type: infantry
  attack: 3
  defence: 3
  health: 3
  keywords: [Armoured 1]
  art: rpg:cracked-helm
  flavor: Rated to two hundred pounds a square inch.
  serial: APO-18

- name: Dust Runners
  type: infantry
  attack: 3
  defence: 3
  health: 3
  keywords: [Rapid Reaction, Rapid Deployment]
  art: mdi:run-fast
  flavor: First the cloud, then the bad news.
  serial: APO-19

- name: Tank Hunters
  type: infantry
  attack: 4
  health: 2
  keywords: [Power Attack, Tankbuster]
  art: rpg:bear-trap
  flavor: Paid by the ton.
  serial: APO-20
