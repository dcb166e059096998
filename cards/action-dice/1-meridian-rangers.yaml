- name: Captain Oduya
  title: First down the ramp
  faction: rangers
  leader: true
  strength: 3
  fire: 2
  range: 3
  melee: 3
  armor: 5
  keywords: [Spotter 1]
  art: mdi:shield-star
  scene: mountains
  illustrator: generated
  serial: AD-01
  flavor: She gives each order as if there will not be time for another.

- name: Sergeant Brandt
  title: Voice of the company
  faction: rangers
  leader: true
  strength: 3
  fire: 2
  range: 3
  melee: 3
  armor: 4
  keywords: [Charge 1]
  art: mdi:radio-handheld
  scene: ruins
  illustrator: generated
  serial: AD-02
  flavor: The radio has been dead since landfall. Nobody has noticed.

- name: Rifle Team
  title: Line infantry
  faction: rangers
  strength: 3
  fire: 3
  range: 4
  melee: 2
  armor: 4
  keywords: [Sentry 1]
  art: rpg:mp5
  scene: ruins
  illustrator: generated
  serial: AD-03
  flavor: Four rifles, one kettle, and a firm view on which matters more.

- name: Pathfinders
  title: Forward scouts
  faction: rangers
  strength: 2
  fire: 2
  range: 4
  melee: 1
  armor: 3
  keywords: [Stealth, Spotter 1]
  art: mdi:binoculars
  scene: hills
  illustrator: generated
  serial: AD-04
  flavor: They were here a week before the map was.

- name: Jump Troopers
  title: Assault infantry
  faction: rangers
  strength: 3
  fire: 2
  range: 2
  melee: 3
  armor: 4
  keywords: [Jump, Charge 2]
  art: rpg:jetpack
  scene: mountains
  illustrator: generated
  serial: AD-05
  flavor: Going up is engineering. Coming down is tactics.

- name: Marksman
  title: Counter-machine specialist
  faction: rangers
  strength: 2
  fire: 2
  range: 6
  melee: 1
  armor: 3
  keywords: [Stealth, Piercing 2]
  art: rpg:rifle
  scene: desert
  illustrator: generated
  serial: AD-06
  flavor: Every machine has one part that it cannot spare.

- name: Breachers
  title: Combat engineers
  faction: rangers
  strength: 3
  fire: 2
  range: 2
  melee: 3
  armor: 4
  keywords: [Piercing 1]
  art: rpg:grenade
  scene: city
  illustrator: generated
  serial: AD-07
  flavor: A wall is only a door that nobody has asked properly.

- name: Mortar Crew
  title: Fire support
  faction: rangers
  strength: 2
  fire: 3
  range: 6
  melee: 1
  armor: 3
  keywords: [Slow, Indirect]
  art: rpg:bombs
  scene: hills
  illustrator: generated
  serial: AD-08
  flavor: They have never seen the enemy, and hope to keep it so.

- name: Bulwark Tank
  title: Heavy armor
  faction: rangers
  strength: 4
  fire: 4
  range: 5
  melee: 1
  armor: 5
  keywords: [Slow, Piercing 1]
  art: mdi:tank
  scene: desert
  illustrator: generated
  serial: AD-09
  flavor: Late to every battle. Forgiven every time.
