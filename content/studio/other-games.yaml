pitch: This game comes from a pack in the studio's folder.
other-agents: Make up others
secrets: For the game master alone. Ask the players to look away.
