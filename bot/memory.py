"""Keeping the process as small as what it uses.

The GNU C library holds on to freed memory that lies below anything still in use. Pictures and
saves of every size pass through a bot, so left alone it grows by about 0.5 MB in 1,000 actions.
"""

import ctypes
import sys


def hand_back() -> None:
    """Return freed memory to the system. Other C libraries have no such call, and are let be."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
