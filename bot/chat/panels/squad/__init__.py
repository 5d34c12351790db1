"""The squad builder: its screens, and what their controls do."""
