"""Discord's error codes that more than one module acts on."""

ARCHIVED_THREAD = 50083  # it refuses an edit, but a new message usually reopens it
TOO_LATE = (10015, 10062, 40060, 50027)  # nothing more can be said to this interaction
TOO_MANY_THREADS = (160006, 160007)  # active ones: ordinary, and in announcement channels
UPLOAD_REFUSED = (40005, 400001)  # too large, or the server has limited uploads
