"""The weekly challenge: one deal for every server, first attempts, and standings."""
