"""The machine that a figure was measured on."""

import os
from pathlib import Path
from typing import Any

CORES = len(os.sched_getaffinity(0))
_INSTRUCTIONS = {"avx2", "avx512f", "avx512_vnni", "avx512_bf16", "amx_int8", "amx_bf16"}


def hardware() -> dict[str, Any]:
    lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
    facts = {name.strip(): value for name, _, value in (line.partition(": ") for line in lines)}
    has = " ".join(sorted(_INSTRUCTIONS.intersection(facts.get("flags", "").split())))
    return {"cpu": facts.get("model name"), "cores": CORES, "instructions": has}
