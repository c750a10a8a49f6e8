"""Print documents, cards and kits to files, which are written all together or not at all."""
