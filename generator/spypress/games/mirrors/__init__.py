"""Wilderness of Mirrors."""
