name: Ashfall Compact
description: Rockets and knives. Pick off the enemy from afar while your heroes slip into their HQ.
cards:
  Sister Cinder: 1
  Magpie: 1
  Little Mercy: 1
  Crop Duster: 1
  Can Opener: 1
  Last Word: 1
  Grain Silo: 1
  Tin Shanty: 3
  Tunnel Rats: 1
  Sledge Gang: 1
  Pipe Rocket: 7
  Scavengers: 1
