"""What a channel is owed: posts, pings and timers."""
