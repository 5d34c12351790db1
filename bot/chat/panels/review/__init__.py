"""Looking back on a finished mission, and trying it again from a turning point."""
