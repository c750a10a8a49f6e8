"""Live blocks: the lines of a zine that print what spypress knows."""
