"""A mission at a table: who sits where, whose say it is, and what the channel is owed."""
