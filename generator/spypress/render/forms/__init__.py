"""Form fields for sheets that are filled in on a screen."""
