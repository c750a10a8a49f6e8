"""From one night to the next: the following night's files, and returned sheets."""
