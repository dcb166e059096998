name: Ironwood Company
description: Well supplied and hard to capture. It wins by weight, and welcomes a big fight.
cards:
  Raw Recruit: 4
  Field Cook: 4
  Dispatch Rider: 4
  Convoy Driver: 4
  Dog Handler: 4
  Sapper: 4
  Line Trooper: 4
  Mortar Team: 4
  Breacher: 4
  Tank Crew: 4
  Master Mechanic: 4
  Old Campaigner: 4
  Vanguard Leader: 4
  Iron Depot: 2
  Ruth Calloway: 1
  Operation Manna: 1
  Operation Crowbar: 1
  Operation Anvil: 1
  Operation Bedrock: 1
  Operation Old Guard: 1
