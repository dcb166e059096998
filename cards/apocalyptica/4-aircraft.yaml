- name: Carrion Kite
  type: aircraft
  attack: 4
  art: mdi:paragliding
  flavor: Tent cloth, a mower engine and a sack of bricks.
  serial: APO-29

- name: Gadfly
  type: aircraft
  attack: 3
  keywords: [Armour Piercing 1]
  art: mdi:drone
  flavor: It is still trying to deliver a parcel.
  serial: APO-30

- name: Crop Duster
  type: aircraft
  keywords: [Disarm 1/1]
  art: mdi:airplane-takeoff
  flavor: Do not ask what is in the tanks.
  serial: APO-31

- name: Rattletrap
  type: aircraft
  attack: 5
  defence: 3
  health: 3
  keywords: [Tankbuster]
  art: mdi:fan
  flavor: Ten thousand spare parts, flying in close formation.
  serial: APO-32

- name: Grey Heron
  type: aircraft
  attack: 7
  defence: 3
  health: 4
  keywords: [Power Attack]
  art: mdi:airplane
  flavor: Nobody ever sent the recall code.
  serial: APO-33
