- name: Quartermaster Odile
  title: Counts Every Tin
  type: hero
  keywords: [Organiser 1, Stockpiler 1]
  art: mdi:account-hard-hat
  flavor: The world ended on a Tuesday. She has the receipts.
  serial: APO-01

- name: Sister Cinder
  title: Of the Short Fuse
  type: hero
  keywords: [Saboteur 6]
  art: rpg:fire-bomb
  flavor: She blesses every house she visits, then leaves at a run.
  serial: APO-02

- name: The Widow
  title: Several Times Over
  type: hero
  fate: 2
  keywords: [Assassin 5, Elusive 2]
  art: rpg:tombstone
  flavor: Black suits her.
  serial: APO-03

- name: Magpie
  title: Nobody in Particular
  type: hero
  keywords: [Spy 4, Elusive 1]
  art: mdi:incognito
  flavor: You have met him. You told him everything.
  serial: APO-04

- name: Lucky Tam
  title: Last of the Ninth Shelter
  type: hero
  fate: 3
  art: mdi:account-cowboy-hat
  flavor: He stepped out for a smoke, and the bomb fell on the bunker.
  serial: APO-05

- name: Warden Hale
  title: Voice of the Wall
  type: hero
  fate: 2
  keywords: [Organiser 2, Elusive 1]
  art: mdi:account-tie-hat
  flavor: Orders first. Hope, if there is time.
  serial: APO-06

- name: Little Mercy
  title: All There Is Left
  type: hero
  keywords: [Assassin 4]
  art: mdi:ninja
  flavor: People beg for her. They should be more specific.
  serial: APO-07
