"""A screen as data, its Components V2 form, and the ids of its controls."""
