extends: track

values:
  ground: "#20211d"
  paper: "#f1ebda"
  gold: "#f0bd1c"
