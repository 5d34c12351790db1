"""The Act panel: choosing, reviewing and taking an action."""
