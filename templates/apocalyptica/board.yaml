# The eight areas, with a place for each player's deck and discards. Each half is lettered to face its player,
# unless this is the `diagram` in the rulebook, where everything reads one way up and in larger type.

values:
  diagram: false
  steel: "#20211d"
  yellow: "#f0bd1c"
  sand: "#f1ebda"
  edge: 10
  gap: 8
  hq_height: 108
  hq_width: 420
  row_height: height / 2 - edge - hq_height - gap * 1.5
  flank_width: 212
  centre_width: width - 2 * (edge + gap + flank_width)
  row_top: height / 2 + gap / 2
  hq_top: height - edge - hq_height
  # The near player's areas. The far player's are the same, turned about the middle of the board.
  areas: >-
    [{"name": "Left flank", "room": rules.capacity.flank, "icon": "rpg:dead-tree", "tint": "#55602A",
      "x": edge, "y": row_top, "w": flank_width, "h": row_height},
     {"name": "Centre", "room": rules.capacity.centre, "icon": "mdi:radioactive", "tint": color,
      "x": (width - centre_width) / 2, "y": row_top, "w": centre_width, "h": row_height},
     {"name": "Right flank", "room": rules.capacity.flank, "icon": "rpg:desert-skull", "tint": "#55602A",
      "x": width - edge - flank_width, "y": row_top, "w": flank_width, "h": row_height},
     {"name": "HQ", "room": rules.capacity.hq, "icon": "mdi:factory", "tint": "#2B5D6B",
      "x": (width - hq_width) / 2, "y": hq_top, "w": hq_width, "h": hq_height}]
  piles: '[["Discards", edge + 36], ["Deck", width - edge - 106]]'
  # Where two areas touch: x, y, and whether the way between them runs across the board.
  crossings: >-
    [[edge + flank_width + gap / 2, row_top + row_height / 2, true],
     [width - edge - flank_width - gap / 2, row_top + row_height / 2, true],
     [width / 2, hq_top - gap / 2, false], [edge + flank_width / 2, height / 2, false], [width / 2, height / 2, false]]
  strip: 19 if diagram else 13
  type_size: 36 if diagram else 24

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: "#d9cba6"}
  front: {draw: box, at: "0, height / 2 - gap / 2, width, gap", fill: yellow}
  stripes:
    draw: polygon
    each: range(0, 74, 2)
    values: {x: item * width / 74, step: width / 74}
    points: (x, row_top), (x + step, row_top - gap), (x + 2 * step, row_top - gap), (x + step, row_top)
    fill: steel
  halves:
    draw: group
    each: "[false, true]"
    as: far
    values:
      turned: far and not diagram
      whose: '("Enemy " if far else "Your ") if diagram else ""'
    parts:
      areas:
        draw: group
        each: areas
        as: area
        at: width - area.x - area.w if far else area.x, height - area.y - area.h if far else area.y, area.w, area.h
        values:
          strip_top: 0 if far else area.h - strip
        parts:
          floor: {draw: box, at: "0, 0, width, height", fill: "mix(sand, area.tint, 0.08)", stroke: area.tint, line: 3}
          emblem:
            draw: icon
            at: width / 2 - 32, (height + (strip if far else -strip)) / 2 - 32, 64, 64
            icon: area.icon
            color: mix(sand, area.tint, 0.28)
          strip: {draw: box, at: "0, strip_top, width, strip", fill: area.tint}
          name:
            draw: text
            at: 6, strip_top, width - 12, strip
            text: "{{ whose }}{{ area.name }}"
            upper: true
            size: type_size
            weight: bold
            tracking: 0.06
            color: white
            align: left
            valign: middle
            turn: 180 if turned else 0
          room:
            draw: text
            at: 6, strip_top, width - 12, strip
            text: "{{ area.room }} cards each"
            size: type_size * 0.8
            color: white
            align: right
            valign: middle
            turn: 180 if turned else 0
      piles:
        draw: group
        each: piles
        as: pile
        at: width - pile[1] - 70 if far else pile[1], edge + 6 if far else hq_top + 6, 70, 96
        parts:
          space: {draw: box, at: "0, 0, width, height", radius: 4, fill: sand, stroke: steel, line: 1.5}
          name:
            draw: text
            at: 2, 2, width - 4, height - 4
            text: "{{ pile[0] }}"
            upper: true
            size: type_size
            weight: bold
            color: mix(steel, sand, 0.35)
            align: center
            valign: middle
            turn: 180 if turned else 0
  crossings:
    draw: group
    each: "[false, true]"
    as: far
    parts:
      crossing:
        draw: group
        each: crossings
        as: way
        at: (width - way[0] if far else way[0]) - 11, (height - way[1] if far else way[1]) - 11, 22, 22
        parts:
          disc: {draw: oval, at: "0, 0, width, height", fill: steel, stroke: yellow, line: 2}
          arrow:
            draw: icon
            at: 3.5, 3.5, 15, 15
            icon: '"mdi:arrow-left-right-bold" if way[2] else "mdi:arrow-up-down-bold"'
            color: yellow
