"""What the YAML and JSON writers are made of. Here, text has only \\n for a line end, and ends with one."""
