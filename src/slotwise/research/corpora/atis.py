"""ATIS in the usual research split: a folder for each, with texts and labels line by line."""

from slotwise.core.errors import ProjectError
from slotwise.importers.collecting import Collector
from slotwise.importers.source import Corpus, Source, expecting

_DOMAIN = "air_travel"
_SPLITS = {"train": "train", "valid": "dev", "dev": "dev", "test": "test"}
_TEXTS, _LABELS = "seq.in", "label"


def read_atis(source: Source) -> Corpus:
    source = source.around(inner=_SPLITS)
    # The repositories that carry ATIS keep SNIPS beside it, in the same layout.
    if not (files := source.matching(f"*/{_TEXTS}", unless=f"snips/*/{_TEXTS}")):
        raise ProjectError(f"{source.path}: has no file train/{_TEXTS}")
    collector = Collector("atis")
    for file in files:
        label_file = file.removesuffix(_TEXTS) + _LABELS
        texts, labels = _lines(source, file), _lines(source, label_file)
        place = source.place(label_file)
        if len(texts) != len(labels):
            raise ProjectError(f"{place}: {len(labels):,} labels for {len(texts):,} lines of text")
        split = _SPLITS.get(place.resolve().parent.name, "train")
        for number, (text, label) in enumerate(zip(texts, labels, strict=True), start=1):
            with expecting("atis", f"{place}:{number}"):
                collector.add_example(split, text, _intent(label), _DOMAIN)
    return collector.corpus()


def _lines(source: Source, name: str) -> list[str]:
    lines = source.lines(name)
    while lines and not lines[-1].strip():
        lines.pop()
    return lines


def _intent(label: str) -> str:
    """`atis_flight#atis_airfare` is one label, `flight_and_airfare`."""
    return "_and_".join(part.strip().removeprefix("atis_") for part in label.split("#"))
