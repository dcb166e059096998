text_size: 9.5
margin: 16
banner_height: 42
panel: "#f3eedf"

# Short enough for each row of a price list to take one line.
words:
  starts_at: Free
  per_level: each
