"""Where triples come from, and the sentences that they are sought in."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from slotwise.research.pretraining.text.documents import Document, text_files
from slotwise.research.pretraining.text.parse_extractor import ParseExtractor, require_parser
from slotwise.research.pretraining.text.splitting import is_too_long, split_sentences
from slotwise.research.pretraining.text.triple_index import index_triples
from slotwise.research.pretraining.text.triples import Extractor
from slotwise.research.pretraining.text.wikitext import prose

__all__ = ["Extractor", "choose_extractor", "document_sentences", "sentences"]


def choose_extractor(triple_files: Sequence[Path], scratch: Path) -> Extractor:
    """The triples of these files or folders, indexed under `scratch`; or else the built-in one."""
    if triple_files:
        return index_triples(text_files(triple_files), scratch)
    require_parser()
    return ParseExtractor()


def sentences(documents: Sequence[Document]) -> Iterator[str]:
    """The sentences that an extractor is asked about. None holds a tab or a line break."""
    for document in documents:
        yield from (one for one in document_sentences(document) if not is_too_long(one))


def document_sentences(document: Document) -> list[str]:
    return split_sentences(prose(document.text) if document.is_wikitext else document.text)
