"""How the threads of a training run wait for one another."""

import os


def spin_briefly() -> None:
    """Call it before torch is imported.

    By default OpenMP's threads spin for milliseconds while they wait. Beside one other busy
    process, two such threads are four times as slow as one.
    """
    if "OMP_WAIT_POLICY" not in os.environ:
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        os.environ.setdefault("KMP_BLOCKTIME", "1")  # LLVM's and Intel's runtimes, in milliseconds
