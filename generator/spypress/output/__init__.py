"""Documents, cards and kits in; files out, written all together or not at all."""
