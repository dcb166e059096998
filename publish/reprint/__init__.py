"""What has been printed, what has changed since, and the pages that bring the table up to date."""
