"""The games that need Python, each in its own folder, and the registry that finds them."""
