"""An interaction's life: admission, acknowledgement, errors and the player's context."""
