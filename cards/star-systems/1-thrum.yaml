- name: Bramble
  title: The Thorn Belt
  type: planet
  faction: Thrum
  orbit: Frontier
  defense: 6
  industry: 1
  art: rpg:crown-of-thorns
  flavor: Nobody planted it. Nobody has managed to weed it.
  serial: SS-01

- name: Husk
  title: A World Outgrown
  type: planet
  faction: Thrum
  orbit: Frontier
  defense: 5
  industry: 2
  art: rpg:spiral-shell
  flavor: Whatever hatched here left the door open.
  serial: SS-02

- name: Mirefall
  title: The Spore Moon
  type: planet
  faction: Thrum
  orbit: Frontier
  defense: 5
  industry: 2
  art: rpg:super-mushroom
  flavor: It rains upwards in the breeding season.
  serial: SS-03

- name: Deep Comb
  title: The Granary
  type: planet
  faction: Thrum
  orbit: Core
  defense: 9
  industry: 2
  art: rpg:honeycomb
  flavor: Nine million cells, and every one is counting.
  serial: SS-04

- name: Amber Nest
  title: The Nursery
  type: planet
  faction: Thrum
  orbit: Core
  defense: 8
  industry: 3
  art: rpg:egg-pod
  flavor: Warm to the touch, even from orbit.
  serial: SS-05

- name: The Great Hum
  title: Where the Song Began
  type: planet
  faction: Thrum
  orbit: Homeworld
  defense: 12
  industry: 3
  art: rpg:hive-emblem
  flavor: Visitors hear it first in their teeth.
  serial: SS-06

- name: Screamers
  title: First Out of the Nest
  type: ship
  faction: Thrum
  ship_class: Fighter
  cost: 1
  power: 1
  rate_of_fire: 2
  shield: 0
  hull: 2
  slots: 1
  art: mdi:bat
  pilot: [fins, two eyes, fangs]
  skin: "#9a86c9"
  hair: "#ffd166"
  flavor: There is no sound in space. They have not been told.
  serial: SS-07
  count: 3

- name: Ember Moths
  title: Drawn to Any Sun
  type: ship
  faction: Thrum
  ship_class: Fighter
  cost: 1
  power: 1
  rate_of_fire: 3
  shield: 0
  hull: 1
  slots: 0
  keywords: [Warp]
  art: mdi:butterfly
  pilot: [wings, plumes, two eyes]
  skin: "#e8b27a"
  hair: "#f0702e"
  flavor: Every city is a candle.
  serial: SS-08
  count: 3

- name: Tithe Ticks
  title: The Queen's Collectors
  type: ship
  faction: Thrum
  ship_class: Fighter
  cost: 2
  power: 1
  rate_of_fire: 2
  shield: 0
  hull: 3
  slots: 1
  keywords: [Extort 2]
  art: mdi:bug
  pilot: [antennae, many eyes, mandibles]
  skin: "#b8574a"
  hair: "#ffe08a"
  flavor: They ask once, and politely.
  serial: SS-09
  count: 3

- name: Needle Sisters
  title: Hatched in One Hour
  type: ship
  faction: Thrum
  ship_class: Fighter
  cost: 2
  power: 1
  rate_of_fire: 4
  shield: 0
  hull: 2
  slots: 1
  art: rpg:dragonfly
  pilot: [wings, antennae, two eyes]
  skin: "#4fb6c9"
  hair: "#d8f56a"
  flavor: Four minds, one grudge.
  serial: SS-10
  count: 3

- name: Glasswings
  title: Seen Too Late
  type: ship
  faction: Thrum
  ship_class: Fighter
  cost: 1+1
  power: 1
  rate_of_fire: 2
  shield: 1
  hull: 3
  slots: 1
  keywords: [Warp, Jam 1]
  art: rpg:fairy
  pilot: [wings, fins, one eye]
  skin: "#bfe6e0"
  hair: "#f59ac4"
  flavor: Look again.
  serial: SS-11
  count: 2

- name: Rust Beetles
  title: Eaters of Cities
  type: ship
  faction: Thrum
  ship_class: Cruiser
  cost: 1+1
  power: 2
  rate_of_fire: 1
  shield: 0
  hull: 3
  slots: 1
  keywords: [Ravage 2/1]
  art: rpg:beetle
  pilot: [horn, two eyes, mandibles]
  skin: "#b5652f"
  hair: "#f3dcae"
  flavor: Girders first. Then the cutlery.
  serial: SS-12
  count: 3

- name: Lull Singers
  title: The Slow Choir
  type: ship
  faction: Thrum
  ship_class: Cruiser
  cost: 2
  power: 1
  rate_of_fire: 2
  shield: 1
  hull: 3
  slots: 1
  keywords: [Ebb 1]
  art: mdi:jellyfish
  pilot: [bell, two eyes, tentacles]
  skin: "#7fa6e0"
  hair: "#f2b5e6"
  flavor: Markets yawn. Foundries nod off.
  serial: SS-13
  count: 3

- name: Void Sharks
  title: They Smell Engines
  type: ship
  faction: Thrum
  ship_class: Cruiser
  cost: 2+1
  power: 2
  rate_of_fire: 2
  shield: 0
  hull: 3
  slots: 1
  keywords: [Pierce]
  art: rpg:shark
  pilot: [fins, many eyes, fangs]
  skin: "#7d93a3"
  hair: "#c9f6ff"
  flavor: A shield is only a kind of skin.
  serial: SS-14
  count: 3

- name: Widow Ixa
  title: Weaver of Silences
  type: ship
  faction: Thrum
  ship_class: Cruiser
  cost: 2+2
  power: 3
  rate_of_fire: 1
  shield: 1
  hull: 4
  slots: 2
  keywords: ["Web of Static: Jam 2"]
  art: mdi:spider
  pilot: [ruff, many eyes, mandibles]
  skin: "#5b4a78"
  hair: "#f2545b"
  flavor: Your call for help is in her larder.
  serial: SS-15
  count: 2

- name: Mother Oolu
  title: The Living Harbour
  type: ship
  faction: Thrum
  ship_class: Capital
  cost: 2+2
  power: 2
  rate_of_fire: 2
  shield: 0
  hull: 7
  slots: 3
  keywords: [Carrier, Regrow 1]
  art: rpg:octopus
  pilot: [ruff, two eyes, tentacles]
  skin: "#d9799b"
  hair: "#8fe3c4"
  flavor: There is always room for one more.
  serial: SS-16
  count: 2

- name: Old Hunger
  title: Who Swallowed a Moon
  type: ship
  faction: Thrum
  ship_class: Capital
  cost: 2+2+2
  power: 5
  rate_of_fire: 1
  shield: 0
  hull: 7
  slots: 2
  keywords: ["Feeding Time: Ravage 3/2"]
  art: rpg:sea-serpent
  pilot: [horn, fins, one eye, fangs]
  skin: "#5f9a55"
  hair: "#ffc93c"
  flavor: It remembers the taste.
  serial: SS-17

- name: Fold Gland
  type: component
  faction: Thrum
  cost: 1
  size: 1
  keywords: [Warp, Boost Hull/1]
  art: mdi:weather-hurricane
  flavor: Here and there are closer than they look.
  serial: SS-18
  count: 2

- name: Acid Mandibles
  type: component
  faction: Thrum
  cost: 1
  size: 1
  keywords: [Boost Power/1]
  art: rpg:insect-jaws
  flavor: Grown overnight, and still growing.
  serial: SS-19
  count: 2

- name: Living Carapace
  type: component
  faction: Thrum
  cost: 1
  size: 2
  keywords: [Boost Hull/2, Regrow 1]
  art: rpg:crab-claw
  flavor: Scars are next year's armour.
  serial: SS-20

- name: Torpor Beds
  type: facility
  faction: Thrum
  cost: 1
  keywords: [Stall, Boost Defense/1]
  art: rpg:snail
  flavor: Tomorrow has been postponed.
  serial: SS-21
  count: 3

- name: Hoarders' Den
  type: facility
  faction: Thrum
  cost: 2
  keywords: [Ebb 1, Extort 1]
  art: mdi:treasure-chest
  flavor: Nothing is scarce until somebody has all of it.
  serial: SS-22
  count: 2
