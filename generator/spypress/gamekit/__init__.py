"""What a game is made of: fields, lists, draws, card sets, sheets and kits. It names no game."""
