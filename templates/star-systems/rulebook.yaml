extends: rulebook
ink: "#141a2c"
muted: "#58627e"
panel: "#e2e9f6"
banner_height: 42
run_on: 0.4
