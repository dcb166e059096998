extends: cover

values:
  band: "#191c17"
  gold: "#f0b929"

parts:
  picture: {scene: '"forest"', focus: "0.5, 0.45, 0.6"}
  chevrons:
    draw: polygon
    after: edge
    each: range(ceil(width / 9) + 1)
    points: >-
      (item * 9 - 6, band_top + 2), (item * 9 - 2, band_top + 2), (item * 9 + 1, band_top + 5),
      (item * 9 - 2, band_top + 8), (item * 9 - 6, band_top + 8), (item * 9 - 3, band_top + 5)
    fill: color
  words:
    parts:
      title: {upper: true, tracking: 0.05, size: 72}
