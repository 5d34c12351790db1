"""What a finished mission achieved: its deeds, its score, its medals and its level."""
