"""A campaign with its players. Its latest mission is the table at which it is changed."""
