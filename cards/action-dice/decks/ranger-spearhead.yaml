name: Ranger Spearhead
description: Few in number, quick to act and deadly at long range.
quality: elite
cards:
  Captain Oduya: 1
  Sergeant Brandt: 1
  Rifle Team: 1
  Jump Troopers: 1
  Marksman: 1
  Mortar Crew: 1
  Bulwark Tank: 1
