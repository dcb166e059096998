name: Rust Convoy
description: Engines and blades. Roll up the middle and knock the enemy's buildings flat.
cards:
  Radio Mast: 1
  Flak Tower: 1
  Tin Shanty: 1
  Quartermaster Odile: 1
  Wrecker: 1
  Gun Truck: 1
  Scrap Buggy: 1
  Cleaver Cult: 1
  Wire Cutters: 1
  Rifle Gang: 1
  Ash Militia: 1
  Gutter Dogs: 1
  Scavengers: 5
  Pipe Rocket: 3
