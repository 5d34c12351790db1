"""Cards as data: their models, the effect vocabulary and the pack loader."""
