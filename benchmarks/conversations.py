"""How many of the written conversations in tests/conversations pass on the base.

    python -m benchmarks.conversations [--split held_out] [--show]

`--show` prints each reply of the tuning set beside its rows, for someone to judge. The held-out
set gives only counts, so that nobody is tempted to mend its failures.
"""

import argparse
from pathlib import Path

import slotwise
from slotwise.assistant.definition import open_definition
from slotwise.testing.playing import Played, play
from slotwise.testing.script_file import read_scripts

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "conversations"
DEMO = Path(slotwise.__file__).parent / "cli" / "demo_project"


def show(played: Played) -> None:
    print(f"{'passed' if played.has_passed else 'FAILED'}: {played.script.name}")
    for said, reply in played.exchanges:
        print(f"> {said}\n{reply.text}")
        for row in reply.rows:
            print(f"  row {' | '.join(row.values())}")
    print()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.conversations", description=__doc__)
    parser.add_argument("--split", choices=("tune", "held_out"), default="tune")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    if options.show and options.split != "tune":
        parser.error("--show is only for the tuning set")

    engine, results = open_definition(DEMO).engine(), {}
    for file in sorted(FOLDER.glob(f"*/{options.split}.yaml")):
        definition = open_definition(DEMO if file.parent.name == "park" else file.parent)
        tables = definition.tables()
        scripts = read_scripts(file, definition.schema, tables)
        played = list(play(definition.responder(engine, tables), scripts))
        results[file.parent.name] = [one.has_passed for one in played]
        for one in played if options.show else ():
            show(one)
    results["all"] = [one for some in results.values() for one in some]
    print("; ".join(f"{name} {sum(some)} of {len(some)}" for name, some in results.items()))


if __name__ == "__main__":
    main()
