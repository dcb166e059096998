# The built-in cover, with a row of dice in place of the logo: the faces that succeed are lit.
extends: cover

values:
  gold: "#f4b942"
  step: 21
  start: (width - step * rules.die_sides) / 2

parts:
  logo_disc: {when: false}
  logo: {when: false}
  dice:
    draw: group
    each: range(1, rules.die_sides + 1)
    at: start + index * step + 1.5, band_top - 9, 18, 18
    parts:
      body: {draw: box, at: "-1, -1, width + 2, height + 2", radius: 3, fill: band}
      face:
        draw: icon
        at: 0, 0, width, height
        icon: '"mdi:dice-" ~ item'
        color: gold if item >= rules.success_on else lighter(color, 0.3)
