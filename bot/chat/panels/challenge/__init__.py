"""The weekly challenge: opening a table for it, its standings, and its announcements."""
