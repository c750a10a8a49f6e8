"""Saved documents of any kind: drafts, saving, the lists, and their screen."""
