"""The game as plain data. Nothing here decides anything."""
