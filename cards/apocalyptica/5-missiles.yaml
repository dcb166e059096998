- name: Pipe Rocket
  type: missile
  art: mdi:firework
  flavor: Point the end with the smiling face at the enemy.
  serial: APO-34
  count: 10

- name: Screamer
  type: missile
  attack: 5
  art: rpg:flaming-arrow
  flavor: If you can hear it, it is meant for someone else.
  serial: APO-35

- name: Bunker Nail
  type: missile
  attack: 6
  keywords: [Armour Piercing 1]
  art: mdi:rocket
  flavor: Knocks once.
  serial: APO-36

- name: Can Opener
  type: missile
  attack: 5
  keywords: [Armour Piercing 1, Tankbuster]
  art: rpg:supersonic-arrow
  flavor: Serves a crew of four.
  serial: APO-37

- name: Last Word
  type: missile
  attack: 10
  keywords: [Power Attack]
  art: mdi:nuke
  flavor: They had been saving it for a special occasion.
  serial: APO-38

- name: Blackout
  type: missile
  keywords: [Disable 2/3, Disarm 1/1]
  art: rpg:lightning-storm
  flavor: Lights out.
  serial: APO-39
