panel: "#ebf0ef"
muted: "#56666b"
banner_height: 44
tokens: cards
