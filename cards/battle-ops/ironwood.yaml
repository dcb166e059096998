- name: Raw Recruit
  type: soldier
  power: 1
  company: Ironwood
  keywords: [Scout]
  flavor: The boots were issued on Monday. The war was on Tuesday.
  art: rpg:boot-stomp
  scene: desert
  serial: BO-001
  count: 4

- name: Field Cook
  type: soldier
  power: 2
  company: Ironwood
  keywords: [Supply]
  flavor: Nobody asks what is in it. Everybody asks for more.
  art: mdi:pot-steam
  scene: hills
  serial: BO-002
  count: 4

- name: Dispatch Rider
  type: soldier
  power: 3
  company: Ironwood
  keywords: [Redeploy 20]
  flavor: Never where you left him, and always where he is needed.
  art: mdi:motorbike
  scene: desert
  serial: BO-003
  count: 4

- name: Convoy Driver
  type: soldier
  power: 4
  company: Ironwood
  keywords: [Martyrdom]
  flavor: Brakes are for people who are paid by the hour.
  art: mdi:truck
  scene: mountains
  serial: BO-004
  count: 4

- name: Dog Handler
  type: soldier
  power: 5
  company: Ironwood
  keywords: [Scout]
  flavor: The dog has the better service record.
  art: mdi:dog-side
  scene: forest
  serial: BO-005
  count: 4

- name: Sapper
  type: soldier
  power: 6
  company: Ironwood
  keywords: [Martyrdom]
  flavor: She clears the road, and bills by the crater.
  art: rpg:cluster-bomb
  scene: ruins
  serial: BO-006
  count: 4

- name: Line Trooper
  type: soldier
  power: 7
  company: Ironwood
  keywords: [No Effect]
  flavor: Three contracts, two continents, one pair of dry socks.
  art: mdi:ammunition
  scene: hills
  serial: BO-007
  count: 4

- name: Mortar Team
  type: soldier
  power: 8
  company: Ironwood
  keywords: [No Effect]
  flavor: They have never seen the enemy, and they rarely miss.
  art: rpg:heavy-fall
  scene: mountains
  serial: BO-008
  count: 4

- name: Breacher
  type: soldier
  power: 9
  company: Ironwood
  keywords: [Martyrdom]
  flavor: Every wall is a door that has not been asked properly.
  art: rpg:demolish
  scene: town
  serial: BO-009
  count: 4

- name: Tank Crew
  type: soldier
  power: 10
  company: Ironwood
  keywords: [No Effect]
  flavor: Right of way is a matter of tonnage.
  art: mdi:racing-helmet
  scene: desert
  serial: BO-010
  count: 4

- name: Master Mechanic
  type: ranked
  rank: specialist
  company: Ironwood
  keywords: [Supply]
  flavor: Give her two wrecks and a night, and she gives you a truck.
  art: rpg:gear-hammer
  scene: town
  serial: BO-011
  count: 4

- name: Old Campaigner
  type: ranked
  rank: major
  company: Ironwood
  keywords: [Scout]
  flavor: He has lost this valley before, and knows just how it is done.
  art: rpg:sheriff
  scene: mountains
  serial: BO-012
  count: 4

- name: Vanguard Leader
  type: ranked
  rank: lieutenant
  company: Ironwood
  keywords: [Martyrdom]
  flavor: Her only order is “Keep up.”
  art: mdi:flag-variant
  scene: ruins
  serial: BO-013
  count: 4

- name: Iron Depot
  type: armory
  company: Ironwood
  keywords: [Foothold]
  flavor: Forty tons of concrete, poured round a very long invoice.
  art: mdi:warehouse
  scene: desert
  serial: BO-014
  count: 2

- name: Ruth Calloway
  title: General of Ironwood Company
  type: general
  company: Ironwood
  keywords: ["Fire Mission: Boost 1/10/3", "Fresh Troops: Relieve 2/10"]
  flavor: “Ground is bought by the yard.”
  art: rpg:lion
  scene: desert
  serial: BO-015

- name: Operation Manna
  type: operation
  effect: instant
  company: Ironwood
  keywords: [Airdrop 50]
  flavor: Most of it landed on our side of the river.
  art: mdi:parachute
  scene: hills
  serial: BO-016

- name: Operation Crowbar
  type: operation
  effect: instant
  company: Ironwood
  keywords: [Raid 1]
  flavor: The plan had one step.
  art: mdi:lock-open-variant
  scene: ruins
  serial: BO-017

- name: Operation Anvil
  type: operation
  effect: active
  company: Ironwood
  keywords: [Spearhead 1]
  flavor: Everything forward, including the kitchen.
  art: rpg:anvil
  scene: mountains
  serial: BO-018

- name: Operation Bedrock
  type: operation
  effect: permanent
  company: Ironwood
  keywords: [Foothold]
  flavor: The lease says temporary. The foundations do not.
  art: mdi:wall
  scene: desert
  serial: BO-019

- name: Operation Old Guard
  type: operation
  effect: permanent
  company: Ironwood
  keywords: [Veterans 2]
  flavor: They came out of retirement for the quiet.
  art: mdi:medal
  scene: town
  serial: BO-020
