parts:
  ground: {draw: box, at: "0, 0, width, height", fill: color}
