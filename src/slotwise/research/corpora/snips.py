"""SNIPS: the seven intents of the 2017 benchmark, each in a folder of its own."""

import re

from slotwise.core.errors import ProjectError
from slotwise.files import decode, parse_json
from slotwise.importers.collecting import Collector
from slotwise.importers.source import Corpus, Source, expecting

_FILES = {"train": "train_*_full.json", "dev": "validate_*.json"}
_SURROGATE_PAIR = re.compile(rb"\xed[\xa0-\xaf][\x80-\xbf]\xed[\xb0-\xbf][\x80-\xbf]")


def read_snips(source: Source) -> Corpus:
    source = source.around(inner=re.split(r"[_.]", source.named or ""))
    if not source.matching(_FILES["train"]):
        raise ProjectError(f"{source.path}: has no file {_FILES['train']}")
    collector = Collector("snips")
    for split, pattern in _FILES.items():
        for name in source.matching(pattern):
            place = source.place(name)
            text = decode(_SURROGATE_PAIR.sub(_as_utf8, source.data(name)), place)
            with expecting("snips", place):
                for label, examples in parse_json(text, place).items():
                    intent = re.sub("(?<=[a-z])(?=[A-Z])", "_", label).lower()
                    for example in examples:
                        said = "".join(piece["text"] for piece in example["data"])
                        collector.add_example(split, said, intent)
    return collector.corpus()


def _as_utf8(pair: re.Match[bytes]) -> bytes:
    """PlayMusic has an emoji as two encoded halves, which would spoil the whole file's accents."""
    halves = pair[0].decode("utf-8", "surrogatepass")
    return halves.encode("utf-16", "surrogatepass").decode("utf-16").encode()
