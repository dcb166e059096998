"""balance.pdf, with its charts and tables."""
