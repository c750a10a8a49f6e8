"""Paths in; checked agents, nights, packs and house rules out."""
