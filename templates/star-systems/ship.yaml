# A ship's picture is cut in two: its pilot below, and the ship in flight above. A Fighter is a squadron, so it shows three.
# The portrait is put together from the features in the card's `pilot`. Its paths are in mm, from the top of its middle.
extends: bars

values:
  picture_share: 0.5 if paragraphs | join | length > 95 else 0.58 if paragraphs else 0.66
  window: width - left - right
  high: max(13, picture_end - 35)
  low: high + 22
  is_squadron: card.ship_class == "fighter"
  ship_size: (15 if is_squadron else 19 if card.ship_class == "cruiser" else 21) * picture_end / 51
  ship_x: window - ship_size / 2 - 2
  ship_y: safe + ship_size / 2 + (picture_end - 44) / 3.5 + (4.5 if is_squadron else 0)
  # The middle and size of each craft.
  flight: "[[ship_x, ship_y, ship_size]] + ([[ship_x - 13, ship_y - 6, 7.5], [ship_x - 20.5, ship_y - 8.6, 5.5]] if is_squadron else [])"
  human: card.faction != "thrum"
  gold: "#ffd166"

parts:
  # The Thrum fly living ships, which are the emblem itself. Humans fly light-sailers, which wear it on the sail.
  picture: {focus: "ship_x / window, ship_y / picture_end, 0 if human else ship_size / window"}
  wingmen:
    draw: icon
    after: picture
    when: not human
    each: flight[1:]
    at: left + item[0] - item[2] / 2, item[1] - item[2] / 2, item[2], item[2]
    icon: art
    color: glow
  sailers:
    draw: group
    after: picture
    when: human
    each: flight
    values: {u: "item[2] / 20"}
    at: left + item[0] - item[2] / 2, item[1] - item[2] / 2, item[2], item[2]
    turn: 14
    parts:
      wake:
        draw: polygon
        points: (-10 * u, 15.4 * u), (1.6 * u, 13.4 * u), (1.6 * u, 17.4 * u)
        fill: linear(clear, stat_ink, white, turn=90)
      outer_sails:
        draw: path
        each: "[[0.6, 3.6], [15, 4.4]] if card.ship_class == 'capital' else []"
        at: item[0] * u, item[1] * u, 4.4 * u, (12.6 - item[1]) * u
        path: M 0 0 Q 9 4 4 9 L 0 8.4 Q 2 4 0 0 Z
        fill: [glow, stat_ink]
      mast: {draw: line, points: "(9 * u, 0), (9 * u, 14 * u)", stroke: gold, line: 1.2 * u}
      sail:
        draw: path
        at: 3.6 * u, 0.6 * u, 12 * u, 11.6 * u
        path: M 0 0 L 9 0.6 Q 14 6 10 11.6 L 0.4 11 Q 2.6 6 0 0 Z
        fill: [white, gold]
      device: {draw: icon, at: "6.6 * u, 2.9 * u, 7 * u, 7 * u", icon: art, color: color}
      keel: {draw: polygon, points: "(5 * u, 16 * u), (2 * u, 19.6 * u), (11 * u, 16 * u)", fill: glow}
      hull:
        draw: path
        at: u, 12.6 * u, 19.4 * u, 4.8 * u
        path: M 0 0 H 5 L 6.4 1 H 20 Q 14 5 1.6 4.8 L 0 3.6 Z
        fill: [white, "mix(glow, color, 0.4)"]
      ports:
        draw: oval
        each: range(1 if is_squadron else 3 if card.ship_class == "cruiser" else 6)
        at: (13 - 2 * item) * u, 14.4 * u, 1.1 * u, 1.1 * u
        fill: stat_bar
  cockpit:
    draw: polygon
    before: cut_right
    points: (left, high), (width - right, low), (width - right, picture_end), (left, picture_end)
    fill: radial(lighter(gold, 0.6), mix(gold, glow, 0.45), lighter(color, 0.15), center=(0.35, 0.58), size=1.5)
  seam: {draw: line, before: cut_right, points: "(left, high), (width - right, low)", stroke: gold, line: 1.3}
  pilot:
    draw: group
    before: cut_right
    when: card.pilot
    at: left + 12, picture_end - 27, 12, 27
    values:
      skin: card.skin
      hair: card.hair
      coat: lighter(color, 0.88) if "dress whites" in card.pilot else darker(color, 0.1)
      red: "#c93a4a"
      line_ink: "#15122a"
    parts:
      # Behind the head.
      halo: {draw: path, when: '"crown" in card.pilot', fill: "alpha(white, 0.35)",
        path: M -8.8 10 A 8.8 8.8 0 1 0 8.8 10 A 8.8 8.8 0 1 0 -8.8 10 Z}
      wings: {draw: path, when: '"wings" in card.pilot', fill: "alpha(white, 0.55)", stroke: line_ink, line: 0.4,
        path: M 3 21 Q 4 8 11.5 5 Q 13 14 8 22 Z M -3 21 Q -4 8 -11.5 5 Q -13 14 -8 22 Z}
      cowl: {draw: path, when: '"hood" in card.pilot', fill: "darker(coat, 0.45)", stroke: line_ink, line: 0.4,
        path: M 0 2 C 7 4 8.6 13 7.6 21 L -7.6 21 C -8.6 13 -7 4 0 2 Z}
      long_hair: {draw: path, when: '"long hair" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M 0 4.4 C 8 4.4 6 14 8 21 L -8 21 C -6 14 -8 4.4 0 4.4 Z}
      bun: {draw: path, when: '"bun" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -2.6 3.9 A 2.6 2.3 0 1 0 2.6 3.9 A 2.6 2.3 0 1 0 -2.6 3.9 Z}
      ruff: {draw: path, when: '"ruff" in card.pilot', fill: gold if human else hair, stroke: line_ink, line: 0.4,
        path: M 0 23 L 8 22 L 10.4 12.6 L 7.4 14.6 L 7 11 L 0 15 Z M 0 23 L -8 22 L -10.4 12.6 L -7.4 14.6 L -7 11 L 0 15 Z}
      antennae: {draw: path, when: '"antennae" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M 1.2 6.4 Q 2 0.6 8 1 Q 3.4 1.8 2.4 6.8 Z M -1.2 6.4 Q -2 0.6 -8 1 Q -3.4 1.8 -2.4 6.8 Z M -8.9 1.3 A 0.9 0.9
          0 1 0 -7.1 1.3 A 0.9 0.9 0 1 0 -8.9 1.3 Z M 7.1 1.3 A 0.9 0.9 0 1 0 8.9 1.3 A 0.9 0.9 0 1 0 7.1 1.3 Z}
      plumes: {draw: path, when: '"plumes" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M 1.2 6.6 Q 0.6 0.4 8.6 0.2 L 7 1.6 L 7.8 2.2 L 5.8 3.2 L 6.4 4 L 4.2 4.6 L 4.6 5.4 Z M -1.2 6.6 Q -0.6 0.4
          -8.6 0.2 L -7 1.6 L -7.8 2.2 L -5.8 3.2 L -6.4 4 L -4.2 4.6 L -4.6 5.4 Z}
      fins: {draw: path, when: '"fins" in card.pilot', fill: "darker(skin, 0.25)", stroke: line_ink, line: 0.4,
        path: M 4 7 L 9.6 2 Q 8.4 5.6 10 7.4 Q 8 8.8 8.8 11.2 Q 6.6 11.4 4 14.6 Z M -4 7 L -9.6 2 Q -8.4 5.6 -10 7.4 Q -8
          8.8 -8.8 11.2 Q -6.6 11.4 -4 14.6 Z}
      # The body.
      shoulders: {draw: path, when: human, fill: coat, stroke: line_ink, line: 0.4,
        path: M -11.5 27 L -10.6 22.8 Q -10 21.2 -3 19.2 L 3 19.2 Q 10 21.2 10.6 22.8 L 11.5 27 Z}
      neck: {draw: path, fill: "darker(skin, 0.3)", stroke: line_ink, line: 0.4,
        path: M -2.1 15 L -2.3 20 L 0 22.4 L 2.3 20 L 2.1 15 Z}
      collar: {draw: path, when: human, fill: "darker(coat, 0.5)", stroke: line_ink, line: 0.4,
        path: M 0 21.6 L 2.7 18.4 L 4.2 20 L 2.4 23.4 Z M 0 21.6 L -2.7 18.4 L -4.2 20 L -2.4 23.4 Z}
      sash: {draw: path, when: '"sash" in card.pilot', fill: red, stroke: line_ink, line: 0.4,
        path: M 4.6 19.8 L 7.4 20.8 L 0.4 27 L -3.8 27 Z}
      epaulettes: {draw: path, when: '"epaulettes" in card.pilot', fill: gold, stroke: line_ink, line: 0.4,
        path: M 5.2 19.6 L 10.6 21 Q 11.6 22 11.6 24.2 L 9.6 23 L 5 21.2 Z M -5.2 19.6 L -10.6 21 Q -11.6 22 -11.6 24.2 L
          -9.6 23 L -5 21.2 Z}
      carapace: {draw: path, when: not human, fill: "darker(skin, 0.4)", stroke: line_ink, line: 0.4,
        path: M -9 27 Q -8 20 -2.6 19 L 0 21 L 2.6 19 Q 8 20 9 27 Z}
      plates: {draw: path, when: not human, fill: "darker(skin, 0.12)", stroke: line_ink, line: 0.4,
        path: M 4 20 Q 8 19.6 11 17.6 Q 10.6 22 11.8 27 Q 5 26 4 20 Z M -4 20 Q -8 19.6 -11 17.6 Q -10.6 22 -11.8 27 Q -5 26
          -4 20 Z M 0 22.4 L 2 24 L 0 26 L -2 24 Z}
      # A human face.
      ears: {draw: path, when: human, fill: "darker(skin, 0.12)", stroke: line_ink, line: 0.4,
        path: M -5.6 12.2 A 0.9 1.4 0 1 0 -3.8 12.2 A 0.9 1.4 0 1 0 -5.6 12.2 Z M 3.8 12.2 A 0.9 1.4 0 1 0 5.6 12.2 A 0.9
          1.4 0 1 0 3.8 12.2 Z}
      face: {draw: path, when: human, fill: skin, stroke: line_ink, line: 0.4,
        path: M 0 5.4 C 4 5.4 4.7 8 4.6 11.6 C 4.5 15.4 2.2 18.2 0 18.2 C -2.2 18.2 -4.5 15.4 -4.6 11.6 C -4.7 8 -4 5.4 0
          5.4 Z}
      shade: {draw: path, when: human, fill: "alpha(line_ink, 0.22)",
        path: M 0 5.4 C -4 5.4 -4.7 8 -4.6 11.6 C -4.5 15.4 -2.2 18.2 0 18.2 Q -3.4 14 -2.4 9 Z M 0.2 11.4 L 0.8 14.2 L -0.8
          14.2 Z}
      beard: {draw: path, when: '"beard" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -4.6 12.4 Q -3 15.2 0 14.5 Q 3 15.2 4.6 12.4 Q 5 18.6 0 21.2 Q -5 18.6 -4.6 12.4 Z}
      whites: {draw: path, when: human, fill: white, stroke: line_ink, line: 0.3,
        path: M 0.9 11.8 Q 2 10.6 3.3 11.5 Q 2.2 12.6 0.9 11.8 Z M -0.9 11.8 Q -2 10.6 -3.3 11.5 Q -2.2 12.6 -0.9 11.8 Z}
      features: {draw: path, when: human, fill: line_ink,
        path: M -2.7 11.6 A 0.5 0.5 0 1 0 -1.7 11.6 A 0.5 0.5 0 1 0 -2.7 11.6 Z M 1.7 11.6 A 0.5 0.5 0 1 0 2.7 11.6 A 0.5
          0.5 0 1 0 1.7 11.6 Z M 0.8 10.7 L 0.8 10.1 L 2.8 9.5 L 3.8 10.3 L 2.8 10.1 Z M -0.8 10.7 L -0.8 10.1 L -2.8 9.5 L
          -3.8 10.3 L -2.8 10.1 Z M -1.5 15.7 Q 0 16 1.6 15.4 Q 0.2 16.9 -1.5 15.7 Z}
      moustache: {draw: path, when: '"moustache" in card.pilot', fill: hair, stroke: line_ink, line: 0.3,
        path: M 0 14.2 Q 1.6 13.8 2.6 14.8 Q 3.6 15.2 4.2 14.2 Q 3.8 16.8 0 15.2 Z M 0 14.2 Q -1.6 13.8 -2.6 14.8 Q -3.6
          15.2 -4.2 14.2 Q -3.8 16.8 0 15.2 Z}
      short_hair: {draw: path, when: '"short hair" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -4.6 11.4 Q -6.4 5 -1.6 4.2 Q 2 3 5 4 L 4.2 5.2 Q 5.8 7.4 4.6 11.4 L 3.6 7.8 Q 0 8.8 -3.4 7.6 Z}
      parting: {draw: path, when: '"long hair" in card.pilot or "bun" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -4.8 12 C -6.4 2.2 6.4 2.2 4.8 12 Q 4 8.4 1.2 7 Q -1 9 -3.8 9.4 Z}
      eyepatch: {draw: path, when: '"eyepatch" in card.pilot', fill: line_ink,
        path: M 0.5 11.7 A 1.6 1.4 0 1 0 3.7 11.7 A 1.6 1.4 0 1 0 0.5 11.7 Z M -3.8 7.8 L 1 10.4 L 0.8 10.9 L -4 8.3 Z}
      spectacles: {draw: path, when: '"spectacles" in card.pilot', fill: "alpha(white, 0.35)", stroke: line_ink, line: 0.7,
        path: M -3.8 11.7 A 1.7 1.7 0 1 0 -0.4 11.7 A 1.7 1.7 0 1 0 -3.8 11.7 Z M 0.4 11.7 A 1.7 1.7 0 1 0 3.8 11.7 A 1.7
          1.7 0 1 0 0.4 11.7 Z}
      # What a human wears on it.
      wig: {draw: path, when: '"wig" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -7.7 18.4 A 1.7 1.4 0 1 0 -4.3 18.4 A 1.7 1.4 0 1 0 -7.7 18.4 Z M 4.3 18.4 A 1.7 1.4 0 1 0 7.7 18.4 A 1.7
          1.4 0 1 0 4.3 18.4 Z M -7.6 15.8 A 1.7 1.4 0 1 0 -4.2 15.8 A 1.7 1.4 0 1 0 -7.6 15.8 Z M 4.2 15.8 A 1.7 1.4 0 1 0
          7.6 15.8 A 1.7 1.4 0 1 0 4.2 15.8 Z M -7.5 13.2 A 1.7 1.4 0 1 0 -4.1 13.2 A 1.7 1.4 0 1 0 -7.5 13.2 Z M 4.1 13.2 A
          1.7 1.4 0 1 0 7.5 13.2 A 1.7 1.4 0 1 0 4.1 13.2 Z M -7.2 10.6 A 1.7 1.4 0 1 0 -3.8 10.6 A 1.7 1.4 0 1 0 -7.2 10.6
          Z M 3.8 10.6 A 1.7 1.4 0 1 0 7.2 10.6 A 1.7 1.4 0 1 0 3.8 10.6 Z M -6 9.4 C -6.4 2 6.4 2 6 9.4 Q 0 6.4 -6 9.4 Z}
      cap: {draw: path, when: '"cap" in card.pilot', fill: coat, stroke: line_ink, line: 0.4,
        path: M -4.8 8.2 L -6.8 4.6 Q 0 0.8 6.8 4.6 L 4.8 8.2 Z}
      peak: {draw: path, when: '"cap" in card.pilot', fill: line_ink, path: M -4.8 7.2 L 4.8 7.2 L 5.2 9 Q 0 10.6 -5.2 9 Z}
      badge: {draw: path, when: '"cap" in card.pilot', fill: gold, stroke: line_ink, line: 0.3,
        path: M 0 3.4 L 1.3 5 L 0 6.6 L -1.3 5 Z M -4.8 7 L 4.8 7 L 4.8 7.7 L -4.8 7.7 Z}
      crest: {draw: path, when: '"crest" in card.pilot', fill: red, stroke: line_ink, line: 0.4,
        path: M -1.2 5 Q -3 -0.6 2.6 0 Q 7 0.6 8.6 6 Q 5 2.6 1.2 5 Z}
      helmet: {draw: path, when: '"helmet" in card.pilot', fill: coat, stroke: line_ink, line: 0.4,
        path: M 0 3.4 C 7 3.4 6.6 11 5.6 16 L 3.6 17 L 4 9.4 Q 0 7.8 -4 9.4 L -3.6 17 L -5.6 16 C -6.6 11 -7 3.4 0 3.4 Z}
      visor: {draw: path, when: '"visor" in card.pilot', fill: [gold, red], stroke: line_ink, line: 0.4,
        path: M -5 9.2 Q 0 8 5 9.2 L 4.4 12.8 L 1.2 13.2 L 0 12.2 L -1.2 13.2 L -4.4 12.8 Z}
      goggles: {draw: path, when: '"goggles" in card.pilot', fill: stat_ink, stroke: line_ink, line: 1,
        path: M -4 7 A 1.8 1.5 0 1 0 -0.4 7 A 1.8 1.5 0 1 0 -4 7 Z M 0.4 7 A 1.8 1.5 0 1 0 4 7 A 1.8 1.5 0 1 0 0.4 7 Z}
      crown: {draw: path, when: '"crown" in card.pilot', fill: gold, stroke: line_ink, line: 0.4,
        path: M -4.6 7.6 L -6.2 2.4 L -3.2 4.4 L -2.6 1 L -1.1 3.6 L 0 -0.4 L 1.1 3.6 L 2.6 1 L 3.2 4.4 L 6.2 2.4 L 4.6 7.6
          Q 0 6 -4.6 7.6 Z}
      hood: {draw: path, when: '"hood" in card.pilot', fill: coat, stroke: line_ink, line: 0.4,
        path: M 0 2 C 7 4 8.6 13 7.6 21 L 2.4 21.6 Q 7.4 11.4 0 7.2 Q -7.4 11.4 -2.4 21.6 L -7.6 21 C -8.6 13 -7 4 0 2 Z}
      # A face of the Thrum.
      tentacles: {draw: path, when: '"tentacles" in card.pilot', fill: "lighter(skin, 0.25)", stroke: line_ink, line: 0.4,
        path: M 0.2 15 L 2 15 Q 1.2 20 2.8 23.6 Q -0.4 21.6 0.2 15 Z M 2.2 14 L 4 13.4 Q 3.8 19.6 7.4 20 Q 2 22.4 2.2 14 Z M
          -0.2 15 L -2 15 Q -1.2 20 -2.8 23.6 Q 0.4 21.6 -0.2 15 Z M -2.2 14 L -4 13.4 Q -3.8 19.6 -7.4 20 Q -2 22.4 -2.2 14
          Z}
      mandibles: {draw: path, when: '"mandibles" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M 3.6 13 Q 7.4 18 1 21 Q 3.8 17.6 1.6 15.4 Z M -3.6 13 Q -7.4 18 -1 21 Q -3.8 17.6 -1.6 15.4 Z}
      skull: {draw: path, when: not human, fill: ["lighter(skin, 0.25)", skin], stroke: line_ink, line: 0.4,
        path: M 0 4.6 C 5.4 4.6 6.8 8.6 5.8 11.8 C 5 14.6 2.4 18 0 18 C -2.4 18 -5 14.6 -5.8 11.8 C -6.8 8.6 -5.4 4.6 0 4.6
          Z}
      skull_shade: {draw: path, when: not human, fill: "alpha(line_ink, 0.3)",
        path: M 0 4.6 C -5.4 4.6 -6.8 8.6 -5.8 11.8 C -5 14.6 -2.4 18 0 18 Q -6 10 0 4.6 Z M -1.2 15.4 Q 0 15 1.2 15.4 Q 0
          16.2 -1.2 15.4 Z}
      horn: {draw: path, when: '"horn" in card.pilot', fill: hair, stroke: line_ink, line: 0.4,
        path: M -1.6 8.2 Q -0.6 5 -1 3 L -2.8 0.2 L 0 1.8 L 2.8 0.2 L 1 3 Q 0.6 5 1.6 8.2 L 0 9.6 Z}
      bell: {draw: path, when: '"bell" in card.pilot', fill: "alpha(hair, 0.8)", stroke: line_ink, line: 0.4,
        path: M -8 9 C -8 -0.6 8 -0.6 8 9 Q 6 7.4 4 8.8 Q 2 7.2 0 8.6 Q -2 7.2 -4 8.8 Q -6 7.4 -8 9 Z}
      two_eyes: {draw: path, when: '"two eyes" in card.pilot', fill: line_ink,
        path: M 0.9 13 Q 1.4 9.2 5.4 9.2 Q 5.4 13.2 0.9 13 Z M -0.9 13 Q -1.4 9.2 -5.4 9.2 Q -5.4 13.2 -0.9 13 Z}
      two_glints: {draw: path, when: '"two eyes" in card.pilot', fill: hair,
        path: M -3.2 11.2 A 0.6 0.6 0 1 0 -2 11.2 A 0.6 0.6 0 1 0 -3.2 11.2 Z M 3 11 A 0.6 0.6 0 1 0 4.2 11 A 0.6 0.6 0 1 0
          3 11 Z}
      many_eyes: {draw: path, when: '"many eyes" in card.pilot', fill: hair, stroke: line_ink, line: 0.9,
        path: M -2.9 11.8 A 1.3 1.3 0 1 0 -0.3 11.8 A 1.3 1.3 0 1 0 -2.9 11.8 Z M 0.3 11.8 A 1.3 1.3 0 1 0 2.9 11.8 A 1.3
          1.3 0 1 0 0.3 11.8 Z M -5.1 10.6 A 0.9 0.9 0 1 0 -3.3 10.6 A 0.9 0.9 0 1 0 -5.1 10.6 Z M 3.3 10.6 A 0.9 0.9 0 1 0
          5.1 10.6 A 0.9 0.9 0 1 0 3.3 10.6 Z M -3.1 8.8 A 0.7 0.7 0 1 0 -1.7 8.8 A 0.7 0.7 0 1 0 -3.1 8.8 Z M 1.7 8.8 A 0.7
          0.7 0 1 0 3.1 8.8 A 0.7 0.7 0 1 0 1.7 8.8 Z M -4.1 13.2 A 0.5 0.5 0 1 0 -3.1 13.2 A 0.5 0.5 0 1 0 -4.1 13.2 Z M
          3.1 13.2 A 0.5 0.5 0 1 0 4.1 13.2 A 0.5 0.5 0 1 0 3.1 13.2 Z}
      one_eye: {draw: path, when: '"one eye" in card.pilot', fill: hair, stroke: line_ink, line: 0.7,
        path: M -4 10.8 Q 0 6 4 10.8 Q 0 14.8 -4 10.8 Z}
      pupil: {draw: path, when: '"one eye" in card.pilot', fill: line_ink,
        path: M -0.7 10.6 A 0.7 1.9 0 1 0 0.7 10.6 A 0.7 1.9 0 1 0 -0.7 10.6 Z}
      maw: {draw: path, when: '"fangs" in card.pilot', fill: line_ink,
        path: M -3.4 13.8 Q 0 14.8 3.4 13.8 Q 2 17.4 0 17.4 Q -2 17.4 -3.4 13.8 Z}
      fangs: {draw: path, when: '"fangs" in card.pilot', fill: white,
        path: M 0 14.3 L 0.6 15.6 L 1.2 14.3 L 1.9 16.6 L 2.8 14 Z M 0 14.3 L -0.6 15.6 L -1.2 14.3 L -1.9 16.6 L -2.8 14 Z}
