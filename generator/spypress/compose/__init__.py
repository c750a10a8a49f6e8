"""Turn agents, entries and settled nights into pages. Nothing here draws, or knows of PDF."""
