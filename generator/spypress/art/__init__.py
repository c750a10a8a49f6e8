"""Faces, icons and maps as SVG text, in the theme's flat colours and with no fonts."""
