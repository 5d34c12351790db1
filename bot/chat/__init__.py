"""All that knows Discord: the client, its commands and controls, and the publisher."""
