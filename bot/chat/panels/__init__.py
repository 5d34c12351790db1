"""Private screens. Each is a function from a sitting to what the player sees next."""
