"""What `train` makes of a few corrections to the demo: its time, the turns, and the demo's tests.

    python -m benchmarks.corrections

Each correction is tried as it was said, and in other words, which only the weights can carry over.
The messages are model-written.
"""

import argparse
import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

import slotwise
from benchmarks.hardware import hardware
from slotwise.assistant.definition import open_definition
from slotwise.testing.playing import play
from slotwise.testing.script_file import read_scripts, script_files

DEMO = Path(slotwise.__file__).parent / "cli" / "demo_project"
CORRECTIONS = (
    (
        "something for the weekly shop",
        "which one is for the weekly shop?",
        {"bike": {"type": "cargo"}},
    ),
    ("a cabin up top please", "have you a cabin up top", {"cabin": {"setting": "hilltop"}}),
    (
        "a cabin with a hot room",
        "I'd like a cabin that has a hot room",
        {"cabin": {"sauna": "yes"}},
    ),
    (
        "We live by a lake, so a cabin with a sauna would be a change",
        "We live by a lake. Is there a cabin with a sauna?",
        {"cabin": {"sauna": "yes"}},
    ),
)


def measure(assistant: Path, project: Path) -> tuple[dict[str, int], set[str]]:
    """With the names of the project's tests that pass."""
    loaded = slotwise.Assistant.load(assistant, project=project, store="sqlite://")
    right = {
        kind: sum(loaded.conversation().send(one[at]).state == one[2] for one in CORRECTIONS)
        for at, kind in enumerate(("as_corrected", "in_other_words"))
    }
    definition = open_definition(assistant, project)
    tables = definition.tables()
    scripts = [
        script
        for file in script_files([project / "tests"])
        for script in read_scripts(file, definition.schema, tables)
    ]
    played = play(definition.responder(definition.engine(), tables), scripts)
    passing = {one.script.name for one in played if one.has_passed}
    return right | {"tests_passed": len(passing), "tests": len(scripts)}, passing


def run(folder: Path, steps: int | None) -> dict[str, Any]:
    project = shutil.copytree(DEMO, folder / "project")
    (project / "dialogues").mkdir()
    dialogues = (
        {"id": str(at), "turns": [{"user": text, "state": state, "corrected": ["state"]}]}
        for at, (text, _, state) in enumerate(CORRECTIONS)
    )
    (project / "dialogues/train.jsonl").write_text("\n".join(map(json.dumps, dialogues)), "utf-8")
    before, passed = measure(project, project)
    started, used = time.perf_counter(), time.process_time()
    model = slotwise.train(project, folder / "model", steps=steps, progress=True)
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - used
    after, passing = measure(model, project)
    return {
        "corrections": len(CORRECTIONS),
        "seconds": round(seconds),
        "cpu_seconds": round(cpu_seconds),
        "before": before,
        "after": after,
        "newly_failing": sorted(passed - passing),
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.corrections", description=__doc__)
    parser.add_argument("--steps", type=int, help="by default as many as train chooses")
    steps = parser.parse_args().steps
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps({"hardware": hardware()} | run(Path(folder), steps), indent=1))


if __name__ == "__main__":
    main()
