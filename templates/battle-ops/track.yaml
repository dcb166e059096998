extends: track

values:
  paper: "#f1ecdb"
  gold: "#f0b929"
  unit: '"%"'

parts:
  spaces:
    parts:
      value: {text: "{{ item }}{{ unit }}", size: 13, wrap: false}
