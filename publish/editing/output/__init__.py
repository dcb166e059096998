"""The editor's Print and export view."""
