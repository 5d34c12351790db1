"""The rule pages, and finding the right one."""
