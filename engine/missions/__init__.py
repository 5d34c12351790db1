"""What a mission asks: its set-up, its route and its Objective."""
