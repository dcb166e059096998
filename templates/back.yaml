# A card's back: its picture if it has one, or else the game's title and emblem in the game's colour.

values:
  gold: "#e9c46a"
  ground: darker(color, 0.55)
  made: not is_picture(art)
  side: min(width, height)

parts:
  picture: {draw: art, when: not made, at: "0, 0, width, height"}
  pattern:
    draw: group
    when: made
    parts:
      ground: {draw: box, at: "0, 0, width, height", fill: [ground, "darker(color, 0.15)", ground]}
      frame: {draw: box, at: "safe + 1, safe + 1, width - 2 * safe - 2, height - 2 * safe - 2", stroke: gold, line: 1, radius: 2}
      rings:
        draw: oval
        each: [0.36, 0.33, 0.27]
        at: width / 2 - side * item, height * 0.43 - side * item, 2 * side * item, 2 * side * item
        fill: ground if index == 2
        stroke: gold
        line: 1 if index == 2 else 0.4
        opacity: 1 if index == 2 else 0.5
      emblem:
        draw: icon
        at: width / 2 - side * 0.18, height * 0.43 - side * 0.18, side * 0.36, side * 0.36
        icon: art or game.logo or emblem
        color: gold
      title:
        draw: text
        at: safe + 3, height * 0.43 + side * 0.37, width - 2 * safe - 6, height * 0.57 - side * 0.37 - safe - 1.5
        text: "{{ game.title }}"
        upper: true
        size: 14
        leading: 1.05
        weight: bold
        tracking: 0.08
        color: gold
        align: center
        valign: middle
