- name: Decoy
  type: soldier
  power: 1
  company: Nightjar
  keywords: [Copy 10]
  flavor: He has been three colonels this week.
  art: mdi:drama-masks
  scene: town
  serial: BO-021
  count: 4

- name: Street Informer
  type: soldier
  power: 2
  company: Nightjar
  keywords: [Rush]
  flavor: Sells to both sides, but gives you the fresher news.
  art: rpg:fedora
  scene: city
  serial: BO-022
  count: 4

- name: Drone Pilot
  type: soldier
  power: 3
  company: Nightjar
  keywords: [Inspect 10]
  flavor: Nine hundred sorties, and never once out of the chair.
  art: mdi:controller
  scene: desert
  serial: BO-023
  count: 4

- name: Hacker
  type: soldier
  power: 4
  company: Nightjar
  keywords: [Demand]
  flavor: Your payroll has been reassigned.
  art: mdi:console
  scene: city
  serial: BO-024
  count: 4

- name: Infiltrator
  type: soldier
  power: 5
  company: Nightjar
  keywords: [Copy 20]
  flavor: Voted most popular in the enemy mess.
  art: mdi:domino-mask
  scene: ruins
  serial: BO-025
  count: 4

- name: Combat Diver
  type: soldier
  power: 6
  company: Nightjar
  keywords: [Rush]
  flavor: The harbor was guarded on every side but the bottom.
  art: mdi:diving-scuba
  scene: sea
  serial: BO-026
  count: 4

- name: Saboteur
  type: soldier
  power: 7
  company: Nightjar
  keywords: [Demand]
  flavor: Leaves every fuel dump warmer than she found it.
  art: rpg:bomb-explosion
  scene: town
  serial: BO-027
  count: 4

- name: Night Stalker
  type: soldier
  power: 8
  company: Nightjar
  keywords: [No Effect]
  flavor: The sentries reported nothing. They still have not.
  art: rpg:bowie-knife
  scene: forest
  serial: BO-028
  count: 4

- name: Marksman
  type: soldier
  power: 9
  company: Nightjar
  keywords: [Scout]
  flavor: Two days of waiting, one second of work.
  art: rpg:targeted
  scene: mountains
  serial: BO-029
  count: 4

- name: Gunship Crew
  type: soldier
  power: 10
  company: Nightjar
  keywords: [No Effect]
  flavor: By the time you hear it, it is on its way home.
  art: mdi:helicopter
  scene: sea
  serial: BO-030
  count: 4

- name: Signals Chief
  type: ranked
  rank: specialist
  company: Nightjar
  keywords: [Inspect 10]
  flavor: She corrects the spelling in their secret orders.
  art: rpg:wireless-signal
  scene: mountains
  serial: BO-031
  count: 4

- name: Spymaster
  type: ranked
  rank: major
  company: Nightjar
  keywords: [Demand]
  flavor: He never threatens. He only mentions things.
  art: rpg:cloak-and-dagger
  scene: city
  serial: BO-032
  count: 4

- name: Ghost Leader
  type: ranked
  rank: lieutenant
  company: Nightjar
  keywords: [Rush]
  flavor: Officially, she was somewhere else.
  art: rpg:fox
  scene: forest
  serial: BO-033
  count: 4

- name: Listening Post
  type: armory
  company: Nightjar
  keywords: [Foothold]
  flavor: On the map, it is a weather station.
  art: mdi:satellite-uplink
  scene: hills
  serial: BO-034
  count: 2

- name: Idris Vane
  title: General of Nightjar Group
  type: general
  company: Nightjar
  keywords: ["Pinned Down: Suppress 1/10/4", "Open Skies: Recon 2/10"]
  flavor: “I read their plans. I had notes.”
  art: mdi:owl
  scene: city
  serial: BO-035

- name: Operation Dry Dock
  type: operation
  effect: instant
  company: Nightjar
  keywords: [Embargo 30]
  flavor: One missing stamp can stop a whole fleet.
  art: mdi:ship-wheel
  scene: sea
  serial: BO-036

- name: Operation Magpie
  type: operation
  effect: instant
  company: Nightjar
  keywords: [Raid 2]
  flavor: The count was right at dusk.
  art: rpg:grappling-hook
  scene: ruins
  serial: BO-037

- name: Operation Static
  type: operation
  effect: active
  company: Nightjar
  keywords: [Jamming]
  flavor: Every channel now plays the same waltz.
  art: rpg:lightning-trio
  scene: hills
  serial: BO-038

- name: Operation Owl
  type: operation
  effect: active
  company: Nightjar
  keywords: [Overwatch]
  flavor: It passes over every ninety minutes. Do wave.
  art: rpg:satellite
  scene: space
  serial: BO-039

- name: Operation Siphon
  type: operation
  effect: permanent
  company: Nightjar
  keywords: [Pipeline 10]
  flavor: The leak is small, steady and ours.
  art: mdi:barrel
  scene: desert
  serial: BO-040
