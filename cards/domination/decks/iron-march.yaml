name: The Iron March
description: Armored ranks and siege engines, paid for in Manpower and Material.
cards:
  # Heroes
  Marshal Oreth: 1
  Captain Brannoch: 1
  Ysolde Varr: 1
  Old Torvald: 1
  Kestrel: 1
  # Units
  Hill Levy: 3
  Pike Company: 3
  Shieldwall: 3
  Crag Archers: 3
  Border Lancers: 3
  Siege Mortar: 3
  Clockwork Sentry: 3
  The Adamant: 1
  # Equipment
  Tempered Blade: 2
  Tower Shield: 2
  Siege Crossbow: 1
  Crown of the Passes: 1
  # Events
  Sound the Charge: 2
  Hold the Line: 2
  Field Surgeon: 1
  Sunder: 1
  Sappers: 1
  Word from the Front: 2
  # Locations
  Hollow Keep: 1
  Eagle Pass: 1
  Barley Plain: 1
  # Resources
  Muster Field: 3
  Hill Village: 3
  Garrison Town: 3
  Iron Mine: 3
  Timber Camp: 3
  Free Port: 3
  # Bases
  Highgate Citadel: 1
