"""From a new briefing to the start of its mission."""
