"""The rules of Wilderness of Mirrors."""
