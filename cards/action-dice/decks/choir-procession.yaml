name: Choir Procession
description: A slow tide of machines that mends itself and wins at close quarters.
quality: average
cards:
  Prime Cantor: 1
  Relay Deacon: 1
  Drudge Line: 1
  Wreckers: 1
  Scrap Hounds: 1
  Gnat Swarm: 1
  Arc Pylon: 1
  Foundry Walker: 1
