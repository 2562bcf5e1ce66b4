"""How often a message gets the right fixed answer, and how often one that asks for none gets any.

    python -m benchmarks.fixed_answers DATA [--split dev] [--draws 100] [--turns 3]

DATA holds banking77/, clinc150.zip and people/. Each draw makes 20 answers from 20 of Banking77's
intents, with three training texts each. `matcher` is the sentence encoder's part alone. `turn` is
a whole first turn of an assistant on the base, with those answers beside a `people` table, on a
sample of the texts; it runs for the first `--turns` draws. Dev is other training texts, CLINC's
train and val, and every other `people` dialogue. Test is the test files and the other dialogues.
"""

import argparse
import csv
import json
import shutil
import statistics
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

import slotwise
from slotwise.core.schema import Answer
from slotwise.meaning.answers import LEAST_LIKENESS, FixedAnswers

ANSWERS, QUESTIONS, TEXTS_AN_INTENT, SAMPLE = 20, 3, 40, 200
TARGETS = {"right": "at least 85", "out of scope": "at most 5", "people": "at most 2"}


class Texts(NamedTuple):
    examples: dict[str, list[str]]
    asked: dict[str, list[str]]
    out_of_scope: list[str]
    people: dict[Path, list[str]]


def by_intent(file: Path) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            texts.setdefault(row["category"].lower().strip("?"), []).append(row["text"])
    return texts


def read(data: Path, split: str) -> Texts:
    train = by_intent(data / "banking77" / "train.csv")
    train = {name: Random(0).sample(some, len(some)) for name, some in train.items()}
    clinc = json.loads(zipfile.ZipFile(data / "clinc150.zip").read("data_full.json"))
    is_test = split == "test"
    dev = {name: some[15 : 15 + TEXTS_AN_INTENT] for name, some in train.items()}
    far = clinc["oos_test"] if is_test else clinc["oos_train"] + clinc["oos_val"]
    people = {
        folder: [
            turn.user
            for dialogue in slotwise.Project(folder).dialogues("dev")[is_test::2]
            for turn in dialogue.turns
        ]
        for folder in sorted((data / "people").iterdir())
    }
    return Texts(
        {name: some[:15] for name, some in train.items()},
        by_intent(data / "banking77" / "test.csv") if is_test else dev,
        [text for text, _ in far],
        people,
    )


def drawn(texts: Texts, seed: int, is_named: bool) -> dict[str, Answer]:
    """An answer's text is its intent, which nothing reads."""
    random = Random(seed)
    return {
        intent if is_named else f"answer_{at}": Answer(
            text=intent, questions=random.sample(texts.examples[intent], QUESTIONS)
        )
        for at, intent in enumerate(random.sample(sorted(texts.examples), ANSWERS))
    }


def shares(
    answer: Callable[[str], str | None],
    asked: list[tuple[str, str]],
    far: list[str],
    people: list[str],
) -> list[float]:
    return [
        100 * statistics.mean(answer(text) == intent for text, intent in asked),
        *(100 * statistics.mean(bool(answer(one)) for one in some) for some in (far, people)),
    ]


def asked_of(answers: dict[str, Answer], texts: Texts) -> list[tuple[str, str]]:
    return [(text, one.text) for one in answers.values() for text in texts.asked[one.text]]


def by_matcher(answers: dict[str, Answer], texts: Texts) -> list[float]:
    matcher = FixedAnswers(answers)

    def answer(text: str) -> str | None:
        found = matcher.match(text)
        return answers[found.name].text if found and found.likeness >= LEAST_LIKENESS else None

    people = [text for some in texts.people.values() for text in some]
    return shares(answer, asked_of(answers, texts), texts.out_of_scope, people)


def by_turn(answers: dict[str, Answer], texts: Texts, seed: int) -> list[float]:
    source, people = list(texts.people.items())[seed % len(texts.people)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(source, Path(scratch, "project"), copy_function=shutil.copyfile)
        schema = yaml.safe_load((folder / "assistant.yaml").read_bytes())
        schema["answers"] = {
            name: {"text": f"<{one.text}>", "questions": list(one.questions)}
            for name, one in answers.items()
        }
        (folder / "assistant.yaml").write_text(yaml.safe_dump(schema, sort_keys=False))
        assistant = slotwise.Assistant.load(folder, store="sqlite://")

        def answer(text: str) -> str | None:
            reply = assistant.conversation().send(text).text
            return next((one.text for one in answers.values() if f"<{one.text}>" in reply), None)

        asked, far = asked_of(answers, texts), texts.out_of_scope
        sample = Random(seed).sample
        return shares(
            answer,
            sample(asked, SAMPLE),
            sample(far, min(SAMPLE, len(far))),
            sample(people, min(SAMPLE, len(people))),
        )


def report(title: str, runs: list[list[float]]) -> None:
    figures = (
        f"{name} {statistics.mean(some):.1f}% ({min(some):.1f} to {max(some):.1f})"
        for name, some in zip(TARGETS, zip(*runs, strict=True), strict=True)
    )
    print(f"{title}, {len(runs)} draws: {'; '.join(figures)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--draws", type=int, default=100)
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()

    texts = read(options.data, options.split)
    print("targets:", "; ".join(f"{name} {target}%" for name, target in TARGETS.items()))
    for title, is_named in (("numbered", False), ("named after their intents", True)):
        runs = [by_matcher(drawn(texts, seed, is_named), texts) for seed in range(options.draws)]
        if runs:
            report(f"matcher, answers {title}", runs)
    if runs := [by_turn(drawn(texts, seed, False), texts, seed) for seed in range(options.turns)]:
        report("turn, answers numbered", runs)


if __name__ == "__main__":
    main()
