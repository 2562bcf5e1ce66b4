"""Banking77. It has no dev split, so a tenth of each intent's training examples is set aside."""

import hashlib
from collections.abc import Sequence

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.importers.sheets import read_examples
from slotwise.importers.source import Corpus, Source
from slotwise.tables.delimited import parse_delimited

_DEV_SHARE = 0.1


def read_banking77(source: Source) -> Corpus:
    given, test = (
        read_examples(parse_delimited(source.text(name), source.place(name)), source.place(name))
        for name in ("train.csv", "test.csv")
    )
    aside = _dev_ids(given)
    splits = {
        "train": [one for one in given if one.id not in aside],
        "dev": [one for one in given if one.id in aside],
        "test": test,
    }
    intents = {one.turns[0].intent or "" for one in (*given, *test)}
    return Corpus(Schema(intents=tuple(sorted(intents))), splits)


def _dev_ids(examples: Sequence[Dialogue]) -> set[str]:
    """Chosen by a digest of the text, which no seed, version of Python or order of rows moves."""
    by_intent: dict[str | None, list[str]] = {}
    for one in sorted(
        examples, key=lambda one: hashlib.sha256(one.turns[0].user.encode()).digest()
    ):
        by_intent.setdefault(one.turns[0].intent, []).append(one.id)
    return {name for ids in by_intent.values() for name in ids[: round(_DEV_SHARE * len(ids))]}
