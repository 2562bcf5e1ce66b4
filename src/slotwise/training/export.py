"""Writing a trained model's drafts, and putting the folder in its place."""

import shutil
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from slotwise.engines.decoding import Decode, Decoder
from slotwise.engines.drafts import Drafts
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.checksums import UNCHECKED
from slotwise.model_folder.folder import CARD_FILE, INCOMING_FOLDER
from slotwise.recipes.base import Example

_EXAMPLES_AT_ONCE = 32


def learn_drafts(examples: Iterable[Example], vocabulary: Vocabulary) -> Drafts:
    opening, encode = cache(vocabulary.opening), cache(vocabulary.encode)
    closing = cache(vocabulary.closing)
    return Drafts.learn(
        [*opening(prefix), *encode(text), closing(stop)]
        for example in examples
        for prefix, text, _, stop in example.targets
    )


def as_written_by(engine: Decoder, examples: Iterable[Example]) -> Iterator[Example]:
    """With the model's outputs for targets. It words replies in far fewer ways than people do,
    so drafts that are learnt from these are right for about twice as long."""
    remaining = iter(examples)
    while some := list(islice(remaining, _EXAMPLES_AT_ONCE)):
        asked = [Decode(x.source, y.prefix, stop=y.stop) for x in some for y in x.targets]
        outputs = iter(engine.decode(asked, {}))
        for one in some:
            yield Example(
                one.source, tuple(x._replace(text=next(outputs).text) for x in one.targets)
            )


def publish(draft: Path, out: Path) -> None:
    """Move `draft` to `out`. Files that the owner has put beside an older model stay."""
    if not out.exists():
        draft.rename(out)
        return
    # `out` may be a mount point, which cannot be renamed, nor renamed into from outside.
    incoming = out / INCOMING_FOLDER
    shutil.rmtree(incoming, ignore_errors=True)
    new, old = incoming / "new", incoming / "old"
    old.mkdir(parents=True)
    shutil.move(draft, new)
    # The card comes first and what it checks last, so a move that is cut short is refused.
    (new / CARD_FILE).replace(out / CARD_FILE)
    for entry in sorted(new.iterdir(), key=lambda one: one.name not in UNCHECKED):
        if (out / entry.name).is_dir():
            (out / entry.name).rename(old / entry.name)
        entry.replace(out / entry.name)
    shutil.rmtree(incoming)
