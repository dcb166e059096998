# The built-in layout, with a window as tall as the card's words allow.
extends: bars

values:
  lines: >-
    ceil(text_width(paragraphs | join(" "), text_size) * 1.15 / column + 0.5 * paragraphs | length)
    + ceil(text_width(flavor, text_size) / column) + (1 if tags else 0)
  # In a few steps, so that cards side by side line up.
  picture_share: 0.475 if lines > 9 else 0.54 if lines > 6 else 0.62

parts:
  # So that EQUIPMENT stands clear of the edge of its bar.
  type_name: {size: 6}
