"""The Soldier Turn: one module for each action, with its check, its options and its effect."""
