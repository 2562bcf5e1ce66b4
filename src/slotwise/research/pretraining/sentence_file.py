"""The sentences of a text corpus, one a line, for a tool that extracts triples."""

from collections.abc import Sequence
from pathlib import Path

from slotwise.core.errors import SlotwiseError
from slotwise.files import replacing
from slotwise.research.pretraining.text.documents import read_documents, text_files
from slotwise.research.pretraining.text.extractors import sentences


def write_sentences(sources: Sequence[Path], path: Path) -> int:
    """Returns how many there are."""
    if path.exists():
        raise SlotwiseError(f"{path}: already exists. Choose another name, or remove it")
    documents, count = read_documents(text_files(sources)), 0
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for document in documents:
            for sentence in sentences([document]):
                file.write(f"{sentence}\n")
                count += 1
    return count
