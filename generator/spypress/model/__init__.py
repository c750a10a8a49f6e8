"""What a game, an agent and a night are, and how a night is settled."""
