"""Hands, the board, cards and odds, for players and watchers alike."""
