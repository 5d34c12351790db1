"""Missions in SQLite. This layer stores text and numbers, and knows no rules."""
