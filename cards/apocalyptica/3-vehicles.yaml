- name: Number Nine Bus
  type: vehicle
  art: mdi:bus-side
  flavor: Still running. Still late.
  serial: APO-21

- name: Flak Wagon
  type: vehicle
  keywords: [Anti-Aircraft 4, Anti-Missile 3]
  art: mdi:fire-truck
  flavor: It used to put fires out.
  serial: APO-22

- name: Scrap Buggy
  type: vehicle
  attack: 3
  keywords: [Rapid Reaction]
  art: mdi:atv
  flavor: The brakes were traded for a second engine.
  serial: APO-23

- name: Gun Truck
  type: vehicle
  attack: 4
  health: 3
  art: mdi:car-pickup
  flavor: One careful owner, and eleven others.
  serial: APO-24

- name: Road Reaper
  type: vehicle
  attack: 5
  defence: 3
  health: 3
  keywords: [Follow-Through]
  art: mdi:tractor-variant
  flavor: It is always harvest time.
  serial: APO-25

- name: Wrecker
  type: vehicle
  attack: 6
  defence: 3
  health: 4
  keywords: [Power Attack]
  art: mdi:bulldozer
  flavor: Finishing what the bombs began.
  serial: APO-26

- name: Old Thunder
  type: vehicle
  attack: 6
  defence: 5
  health: 6
  keywords: [Armour Piercing 1, Armoured 2]
  art: mdi:train-car-flatbed-tank
  flavor: Borrowed from a war memorial.
  serial: APO-27

- name: Iron Pilgrim
  type: vehicle
  attack: 8
  defence: 7
  health: 9
  keywords: [Armoured 3, Power Attack]
  art: mdi:train
  flavor: It lays its own track, over anything.
  serial: APO-28
