"""The book with everything worked out, once, for the PDF, the web page and plain text to render."""
