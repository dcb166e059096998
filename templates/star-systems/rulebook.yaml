extends: rulebook
ink: "#141a2c"
muted: "#58627e"
panel: "#ebf0f9"
banner_height: 42
run_on: 0.36
