"""How many cores this process may use. More threads than that only wait for one another."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """Those that it may run on, or fewer under a container's or a service's CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(int(min([cores or 1, *_quotas(root)])), 1)


def _quotas(root: Path) -> Iterator[float]:
    """In cores: of cgroup version 1, and of this process's version 2 group and its parents."""
    groups = root / "sys/fs/cgroup"
    limits = [[groups / "cpu/cpu.cfs_quota_us", groups / "cpu/cpu.cfs_period_us"]]
    with suppress(OSError):
        own = Path((root / "proc/self/cgroup").read_text().rpartition("0::/")[2].strip())
        limits += [[groups / group / "cpu.max"] for group in (own, *own.parents)]
    for files in limits:
        with suppress(OSError, ValueError):  # there is no such file, or its quota is "max"
            quota, period = map(int, " ".join(file.read_text() for file in files).split())
            if quota > 0:
                yield quota / period
