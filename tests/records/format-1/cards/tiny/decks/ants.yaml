cards:
  Ant: 2
