"""Events, cards and positions as words, in Markdown unless a function says plain text."""
