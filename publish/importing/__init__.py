"""Finding the cards in a designer's files, as the model's `import` key says."""
