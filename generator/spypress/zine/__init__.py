"""Turn a manifest and its chapters into a checked manuscript, and then into pages."""
