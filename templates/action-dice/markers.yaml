# A block of square markers. Each is [icon, word, colour].

values:
  side: 15
  across: width // side
  factions: cards | map(attribute="faction") | unique | list
  beacons: rules.beacons | length
  markers: >-
    [["flag", "Flag", factions[0].color]] * beacons + [["flag", "Flag", factions[1].color]] * beacons
    + [["promote", "Leader", "#f4b942"]] * 4 + [["mdi:timer-sand", "Round", "#141c21"]]
    + [["overwatch", "Watch", "#2f6b45"]] * 11
    + [["shoot", "Fired", "#5a4a86"]] * 8 + [["slow", "Moved", "#56666b"]] * 4
    + [["mdi:heart-broken", "Damage", "#a8232b"]] * 36

parts:
  markers:
    draw: group
    each: markers
    at: index % across * side, index // across * side, side, side
    parts:
      body: {draw: box, at: "0, 0, side, side", fill: "item[2]", stroke: white, line: 0.4}
      emblem: {draw: icon, at: "3.9, 2, 7.2, 7.2", icon: "item[0]", color: "ink_on(item[2])"}
      word:
        draw: text
        at: 0.5, 10.2, side - 1, 3.4
        text: "{{ item[1] }}"
        upper: true
        size: 6.5
        weight: bold
        color: ink_on(item[2])
        align: center
