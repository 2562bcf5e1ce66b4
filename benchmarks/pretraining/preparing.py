"""Time and peak memory of preparing OPAL's first phase, for some text and for ten times as much.

    python benchmarks/pretraining/preparing.py WIKIPEDIA [--characters N] [--workers N]

The smaller corpus is the start of the larger. Memory is the resident set of the command and its
workers together. Start-up is taken out of the rate, by setting the two runs against each other.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from slotwise.research.pretraining.text.documents import read_documents, text_files
from slotwise.research.pretraining.text.wikitext import prose

PAPER_SAMPLES = 72_240_000


def write_start(source: Path, characters: int, path: Path) -> int:
    written = 0
    with path.open("w", encoding="utf-8") as file:
        for document in read_documents(text_files([source])):
            text = (prose(document.text) if document.is_wikitext else document.text)[
                : characters - written
            ]
            file.write(json.dumps({"text": text}) + "\n")
            written += len(text)
            if written >= characters:
                return written
    sys.exit(f"{source} has only {written:,} characters")


def measure(text: Path, options: list[str]) -> dict[str, float]:
    folder = text.with_suffix(".examples")
    command = [sys.executable, "-m", "slotwise", "pretrain", "opal-text", str(text), *options]
    command += ["--examples", str(folder), "--prepare-only", "--json"]
    started, peak = time.monotonic(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_info().rss for one in family))
            time.sleep(0.2)
        seconds = time.monotonic() - started
        if process.returncode:
            sys.exit(process.returncode)
        summary = json.load(process.stdout)
    return {
        "seconds": round(seconds, 1),
        "peak_mib": round(peak / 2**20),
        "samples": summary["examples"] + summary["held_out"],
        "disk_mib": round(sum(one.stat().st_size for one in folder.rglob("*")) / 2**20, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", type=Path)
    parser.add_argument("--characters", type=int, default=1_000_000, help="of the smaller corpus")
    parser.add_argument("--workers", default="2")
    arguments = parser.parse_args()
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        for times in (1, 10):
            text = Path(scratch) / f"{times}.jsonl"
            characters = write_start(arguments.source, times * arguments.characters, text)
            runs.append(measure(text, ["--workers", arguments.workers]))
            print(json.dumps({"characters": characters} | runs[-1]))
    small, large = runs
    rate = (large["samples"] - small["samples"]) / (large["seconds"] - small["seconds"])
    print(
        f"Ten times the text: {large['seconds'] / small['seconds']:.2f} times the time, "
        f"{large['peak_mib'] / small['peak_mib']:.2f} times the memory.\n"
        f"{rate:.0f} samples a second. The paper's {PAPER_SAMPLES:,} would take "
        f"{PAPER_SAMPLES / rate / 3600:.0f} hours and "
        f"{PAPER_SAMPLES * large['disk_mib'] / large['samples'] / 1024:.0f} GiB."
    )


if __name__ == "__main__":
    main()
