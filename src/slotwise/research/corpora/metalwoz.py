"""MetaLWOZ: a file of dialogues for each domain, with no labels but that domain."""

from collections.abc import Iterator

from slotwise.core.errors import ProjectError
from slotwise.core.schema import GENERAL
from slotwise.files import parse_json
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Message
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.project.headings import slot_name

_DEV_SHARE = 3_500 / 37_884
_FILES = "dialogues/*.txt"
_HELD_OUT = "dstc8_metalwoz_heldout"
_MULTIWOZ = "dstc8_multiwoz"
"""The test set's zip also holds MultiWOZ in this format."""


def read_metalwoz(source: Source) -> Corpus:
    if source.named and source.path.suffix == ".txt" and source.named != "tasks.txt":
        files = [(source, source.named)]
    elif not (files := list(_files(source.around()))):
        raise ProjectError(f"{source.path}: has no file {_FILES}")
    collector = Collector("metalwoz")
    read: set[tuple[str | None, str]] = set()
    for holder, name in files:
        place = holder.place(name)
        split = "test" if _HELD_OUT in str(place.absolute()) else None
        # A folder may hold a zip beside what it unpacks to.
        if (split, place.name) in read or _MULTIWOZ in name:
            continue
        read.add((split, place.name))
        for number, line in enumerate(holder.lines(name), start=1):
            if line.strip():
                with expecting("metalwoz", f"{place}:{number}"):
                    entry = parse_json(line, place, number)
                    collector.add(split, entry["id"], _messages(entry["turns"], entry["domain"]))
    return collector.corpus(dev_share=_DEV_SHARE)


def _files(source: Source) -> Iterator[tuple[Source, str]]:
    yield from ((source, name) for name in source.matching(_FILES))
    for name in source.matching("*metalwoz*.zip"):
        yield from _files(source.nested(name))


def _messages(texts: list[str | None], domain: str) -> list[Message]:
    """The bot always speaks first."""
    if not isinstance(texts, list):
        raise TypeError("'turns' is not a list")
    name = slot_name(domain, [GENERAL])
    return [Message(at % 2 == 1, text or "", name) for at, text in enumerate(texts)]
