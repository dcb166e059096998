name: The Fen Covenant
description: Swift beasts and sorcery that strike first, paid for in Mana.
cards:
  # Heroes
  Queen Nerys: 1
  Mother Sedge: 1
  Ilvane: 1
  The Heron: 1
  Gorrum: 1
  # Units
  Fen Drake: 3
  Reed Stalkers: 3
  Mire Wolves: 3
  Bog Troll: 3
  Marsh Wisp: 3
  Hedge Witch: 3
  Storm Crows: 3
  The Old Hydra: 1
  # Equipment
  Venom Fang: 2
  Bramble Mail: 2
  Feather Cloak: 2
  The Drowned Blade: 1
  # Events
  Word from the Front: 2
  Forked Lightning: 2
  Creeping Fog: 2
  Marsh Fever: 1
  Night Raid: 1
  Spring Tide: 1
  # Locations
  Blackwater Fen: 1
  Tanglewood: 1
  Sunken Temple: 1
  # Resources
  Muster Field: 2
  Timber Camp: 2
  Ley Spring: 3
  Standing Stones: 3
  Crystal Grotto: 2
  Stilt Village: 3
  Free Port: 2
  # Bases
  The Heartwood: 1
