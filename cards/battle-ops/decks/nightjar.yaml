name: Nightjar Group
description: It sees what is coming, empties its rival's stores and turns defeats into ties.
cards:
  Decoy: 4
  Street Informer: 4
  Drone Pilot: 4
  Hacker: 4
  Infiltrator: 4
  Combat Diver: 4
  Saboteur: 4
  Night Stalker: 4
  Marksman: 4
  Gunship Crew: 4
  Signals Chief: 4
  Spymaster: 4
  Ghost Leader: 4
  Listening Post: 2
  Idris Vane: 1
  Operation Dry Dock: 1
  Operation Magpie: 1
  Operation Static: 1
  Operation Owl: 1
  Operation Siphon: 1
