# A row of dice, with the faces that succeed picked out.
extends: back

values:
  gold: "#f4b942"
  step: (width - 20) / rules.die_sides

parts:
  pattern:
    parts:
      rings: {when: false}
      emblem: {at: "width / 2 - 9, 8.5, 18, 18"}
      title: {at: "safe + 3, 28, width - 2 * safe - 6, 11", size: 24}
      dice:
        draw: icon
        each: range(1, rules.die_sides + 1)
        at: 11 + index * step, 42, step - 2, step - 2
        icon: '"mdi:dice-" ~ item'
        color: gold if item >= rules.success_on else lighter(color, 0.2)
