- name: Prime Cantor
  title: The mind in the mine
  faction: choir
  leader: true
  strength: 4
  fire: 3
  range: 4
  melee: 2
  armor: 5
  keywords: [Slow, Repair 1]
  art: rpg:overmind
  scene: space
  illustrator: generated
  serial: AD-10
  flavor: Nobody told it that the shift had ended.

- name: Relay Deacon
  title: Carrier of the signal
  faction: choir
  leader: true
  strength: 3
  fire: 2
  range: 3
  melee: 2
  armor: 4
  keywords: [Spotter 1]
  art: rpg:radar-dish
  scene: desert
  illustrator: generated
  serial: AD-11
  flavor: It hums one note, and the whole valley takes aim.

- name: Drudge Line
  title: Labor frames
  faction: choir
  strength: 4
  fire: 3
  range: 3
  melee: 2
  armor: 4
  keywords: [Repair 1]
  art: mdi:robot
  scene: city
  illustrator: generated
  serial: AD-12
  flavor: Built to drive rivets. The range was a pleasant surprise.

- name: Wreckers
  title: Demolition frames
  faction: choir
  strength: 4
  fire: 1
  range: 2
  melee: 4
  armor: 4
  keywords: [Piercing 1]
  art: rpg:hammer-drop
  scene: ruins
  illustrator: generated
  serial: AD-13
  flavor: Their work order lists everything taller than gravel.

- name: Scrap Hounds
  title: Salvage pack
  faction: choir
  strength: 3
  fire: 1
  range: 2
  melee: 3
  armor: 3
  keywords: [Stealth, Charge 2]
  art: rpg:wolf-head
  scene: hills
  illustrator: generated
  serial: AD-14
  flavor: They fetch metal, whoever is wearing it.

- name: Gnat Swarm
  title: Survey drones
  faction: choir
  strength: 2
  fire: 3
  range: 3
  melee: 1
  armor: 3
  keywords: [Jump]
  art: mdi:quadcopter
  scene: mountains
  illustrator: generated
  serial: AD-15
  flavor: First a whine, then a shadow, then a very thorough survey.

- name: Slag Lobber
  title: Waste disposal
  faction: choir
  strength: 3
  fire: 3
  range: 5
  melee: 1
  armor: 3
  keywords: [Slow, Indirect]
  art: rpg:blaster
  scene: mountains
  illustrator: generated
  serial: AD-16
  flavor: The tip is wherever you happen to be standing.

- name: Arc Pylon
  title: Walking fence post
  faction: choir
  strength: 3
  fire: 3
  range: 4
  melee: 1
  armor: 4
  keywords: [Slow, Sentry 2]
  art: rpg:tesla
  scene: desert
  illustrator: generated
  serial: AD-17
  flavor: The warning sign fell off a century ago.

- name: Foundry Walker
  title: Heavy plant
  faction: choir
  strength: 5
  fire: 3
  range: 3
  melee: 4
  armor: 5
  keywords: [Slow, Piercing 1]
  art: mdi:robot-industrial
  scene: city
  illustrator: generated
  serial: AD-18
  flavor: It carries its own furnace, and is always short of ore.
