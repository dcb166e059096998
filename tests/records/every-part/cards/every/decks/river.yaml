name: River Folk
cards:
  Otter: 2
  Weir: 1
