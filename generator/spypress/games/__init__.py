"""Saved files, rules and content in; documents out."""
