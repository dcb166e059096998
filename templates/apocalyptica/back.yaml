# A warning sign on a steel door, between two lengths of hazard tape.

values:
  steel: "#20211d"
  yellow: "#f0bd1c"
  stripe: width / 12
  middle: height * 0.44

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: [steel, "darker(color, 0.2)", steel]}
  tapes:
    draw: group
    each: "[7, height - 12]"
    as: top
    at: 0, top, width, 5
    parts:
      tape: {draw: box, at: "0, 0, width, height", fill: yellow}
      stripes:
        draw: polygon
        each: range(0, 12, 2)
        points: (item * stripe, height), ((item + 1) * stripe, 0), ((item + 2) * stripe, 0), ((item + 1) * stripe, height)
        fill: steel
  halo: {draw: oval, at: "width / 2 - 21, middle - 21, 42, 42", stroke: yellow, line: 0.8, opacity: 0.6}
  sign: {draw: oval, at: "width / 2 - 18.5, middle - 18.5, 37, 37", fill: yellow, stroke: steel, line: 2}
  emblem: {draw: icon, at: "width / 2 - 15, middle - 16.6, 30, 30", icon: game.logo, color: steel}
  title:
    draw: text
    at: safe + 2, middle + 23, width - 2 * safe - 4, 11
    text: "{{ game.title }}"
    upper: true
    size: 19
    weight: bold
    tracking: 0.08
    color: yellow
    align: center
    valign: middle
    wrap: false
