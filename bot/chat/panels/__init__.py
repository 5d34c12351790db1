"""Private screens and what their controls do, with a package for each feature."""
