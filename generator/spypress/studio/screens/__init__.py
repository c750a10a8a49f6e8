"""A module here that has a SCREEN is part of the studio; nothing else lists them."""
