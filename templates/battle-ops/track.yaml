extends: track

values:
  paper: "#f1ecdb"
  gold: "#f0b929"

parts:
  spaces:
    parts:
      value: {text: "{{ item }}%", size: 13, wrap: false}
