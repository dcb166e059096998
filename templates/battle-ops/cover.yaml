extends: cover

values:
  band: "#191c17"
  gold: "#f0b929"

parts:
  picture: {color: "#9A4A1F", scene: '"desert"'}
  edge: {at: "0, band_top - 3, width, 6", fill: band}
  stripes:
    draw: polygon
    after: edge
    each: range(ceil(width / 12) + 1)
    points: >-
      (item * 12 - 6, band_top + 3), (item * 12, band_top - 3), (item * 12 + 6, band_top - 3), (item * 12, band_top + 3)
    fill: gold
  words:
    parts:
      title: {upper: true, tracking: 0.05, size: 72}
