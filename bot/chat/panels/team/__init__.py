"""Playing as a team over days: hand-offs, orders, loans, undo and catching up."""
