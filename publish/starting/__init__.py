"""Starting a workspace: from the starter, a bundled game or a designer's own card list; schemas for editors."""
