"""A campaign between its missions: its status, the way on, and its Soldiers."""
