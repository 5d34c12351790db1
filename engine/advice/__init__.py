"""Odds, warnings and simulated players. They read the face-up board and nothing else."""
