extends: reference

values:
  paper: "#f1ecdb"

parts:
  edge: {draw: box, after: band, at: "0, head - 0.5, width, 0.5", fill: "#f0b929"}
  entries:
    parts:
      entry: {size: 7, gap: 1.1}
