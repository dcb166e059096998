# The built-in cover, with orbits round its sun and the factions' emblems below.
extends: cover

values:
  band: "#0e1326"
  gold: "#7fd8ff"

parts:
  orbits:
    draw: oval
    after: picture
    each: [78, 98, 120]
    at: width / 2 - item, band_top * 0.52 - 4.7 - item, 2 * item, 2 * item
    stroke: gold
    line: 0.8
    opacity: 0.5
  worlds:
    draw: group
    after: orbits
    each: '[[-62.4, -46.8, "#11695C", "rpg:dragonfly"], [78.4, 58.8, "#5E2D91", "rpg:sun-symbol"]]'
    at: width / 2 + item[0] - 13, band_top * 0.52 - 4.7 + item[1] - 13, 26, 26
    parts:
      globe: {draw: oval, at: "0, 0, width, height", fill: ["lighter(item[2], 0.25)", "darker(item[2], 0.4)"], stroke: gold, line: 1.2}
      emblem: {draw: icon, at: "5, 5, 16, 16", icon: "item[3]", color: white}
