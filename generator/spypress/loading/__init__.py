"""Load checked agents, nights, packs and house rules from paths."""
