"""Writing a trained model's drafts, and putting the folder in its place."""

import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from slotwise.engines.drafts import Drafts
from slotwise.engines.vocabulary import Vocabulary
from slotwise.recipes.base import Example


def learn_drafts(examples: Iterable[Example], vocabulary: Vocabulary) -> Drafts:
    opening, encode = cache(vocabulary.opening), cache(vocabulary.encode)
    closing = cache(vocabulary.closing)
    return Drafts.learn(
        [*opening(prefix), *encode(text), closing(stop)]
        for example in examples
        for prefix, text, _, stop in example.targets
    )


def publish(draft: Path, out: Path) -> None:
    """Move `draft` to `out`. Files that the owner has put beside an older model stay."""
    if out.exists():
        for entry in out.iterdir():
            if not (draft / entry.name).exists():
                (shutil.copytree if entry.is_dir() else shutil.copy2)(entry, draft / entry.name)
        out.rename(draft.with_name("replaced"))
    draft.rename(out)
