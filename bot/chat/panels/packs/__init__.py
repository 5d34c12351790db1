"""A server's own packs: uploading, editing, and handing their files back."""
