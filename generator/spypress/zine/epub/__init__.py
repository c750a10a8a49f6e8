"""A zine as a reflowing EPUB 3."""
