"""Print everything for a night of spy role-playing. The public API is `spypress.jobs`."""
