"""Each language's lists, plurals, numbers, quotation marks and alphabetical order."""
