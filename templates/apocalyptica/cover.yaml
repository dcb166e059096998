# The built-in cover, on steel, with hazard tape along the join.
extends: cover

values:
  band: "#20211d"
  gold: "#f0bd1c"
  stripe: width / 26

parts:
  picture: {focus: "0.5, 0.6, 0.64"}
  edge: {at: "0, band_top - 4, width, 8"}
  stripes:
    draw: polygon
    after: edge
    each: range(0, 26, 2)
    points: >-
      (item * stripe, band_top + 4), ((item + 1) * stripe, band_top - 4),
      ((item + 2) * stripe, band_top - 4), ((item + 1) * stripe, band_top + 4)
    fill: band
