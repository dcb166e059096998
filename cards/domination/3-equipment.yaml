- name: Tempered Blade
  title: Standard Issue
  type: equipment
  manpower: 0
  magical: 0
  material: 1
  keywords: ["Keen Edge: Gives Strength/1"]
  flavor: Sign here. Bring it back clean.
  art: rpg:broadsword
  scene: mountains
  illustrator: generated
  serial: DOM-031
  rarity: CMN
  count: 2

- name: Tower Shield
  title: A Wall with a Handle
  type: equipment
  manpower: 0
  magical: 0
  material: 2
  keywords: [Restricted Unit, "Oak and Iron: Gives Armor/1", Guard]
  flavor: In peacetime it is somebody’s door.
  art: rpg:shield
  scene: town
  illustrator: generated
  serial: DOM-032
  rarity: CMN
  count: 2

- name: Siege Crossbow
  title: The Locksmith
  type: equipment
  manpower: 1
  magical: 0
  material: 2
  keywords: ["Heavy Bolts: Gives Strength/1", Piercing 2]
  flavor: It opens anything.
  art: rpg:crossbow
  scene: ruins
  illustrator: generated
  serial: DOM-033
  rarity: UCM
  count: 1

- name: Crown of the Passes
  title: Heavier Than It Looks
  type: equipment
  unique: true
  manpower: 1
  magical: 0
  material: 2
  keywords: [Restricted Hero, "Authority: Gives Strength/1", "Resolve: Gives Health/2"]
  flavor: Seven dents, one for each dynasty.
  art: rpg:crown
  scene: mountains
  illustrator: generated
  serial: DOM-034
  rarity: RAR
  count: 1

- name: Venom Fang
  title: Freely Given
  type: equipment
  manpower: 0
  magical: 2
  material: 0
  keywords: [Restricted Unit, "Envenomed: Gives Strength/1", Piercing 1]
  flavor: The snake has plenty more.
  art: rpg:snake
  scene: forest
  illustrator: generated
  serial: DOM-035
  rarity: CMN
  count: 2

- name: Bramble Mail
  title: Still Growing
  type: equipment
  manpower: 0
  magical: 2
  material: 0
  keywords: ["Living Weave: Gives Armor/1", Retaliate 1]
  flavor: Water weekly. Do not embrace.
  art: rpg:thorny-vine
  scene: forest
  illustrator: generated
  serial: DOM-036
  rarity: UCM
  count: 2

- name: Feather Cloak
  title: Lighter Than Rumor
  type: equipment
  manpower: 0
  magical: 1
  material: 0
  keywords: ["Fleet: Gives Agility/2", Evasive 1]
  flavor: It remembers how to fly, a little.
  art: rpg:feather-wing
  scene: hills
  illustrator: generated
  serial: DOM-037
  rarity: CMN
  count: 2

- name: The Drowned Blade
  title: Returned by the Lake
  type: equipment
  unique: true
  manpower: 0
  magical: 3
  material: 0
  keywords: [Restricted Hero, "Cold Steel: Gives Strength/3"]
  flavor: It has not been dry in a thousand years.
  art: rpg:relic-blade
  scene: sea
  illustrator: generated
  serial: DOM-038
  rarity: RAR
  count: 1
