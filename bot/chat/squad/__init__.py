"""The squad builder: its screens, what their controls do, and /squad."""
