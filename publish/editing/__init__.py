"""What `publish edit` adds to the preview: changing a game's files from the browser."""
