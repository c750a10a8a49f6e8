"""Read a Word file as Word shows it. `reading.read_word` is the way in."""
