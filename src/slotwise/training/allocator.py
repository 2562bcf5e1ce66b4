"""Keeping freed memory in the process while it trains.

glibc hands large blocks back to the kernel at once, so every step would fault its activations in
again, page by page. That costs up to a fifth of a step.
"""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # from malloc.h
_LARGEST_HEAP_BLOCK = 32 << 20  # the most that glibc allows
_NEVER = 2**31 - 1


@contextmanager
def keeping_freed_memory() -> Iterator[None]:
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_MMAP_THRESHOLD, _LARGEST_HEAP_BLOCK)
    libc.mallopt(_TRIM_THRESHOLD, _NEVER)
    try:
        yield
    finally:
        # The old values cannot be read. These are where glibc's own adjusting ends up.
        libc.mallopt(_TRIM_THRESHOLD, 2 * _LARGEST_HEAP_BLOCK)
        libc.malloc_trim(0)
