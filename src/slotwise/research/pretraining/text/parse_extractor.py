"""The built-in extractor: spaCy parses, and `parse_rules` reads the parse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from slotwise.core.errors import SlotwiseError
from slotwise.research.pretraining.text.extra import require
from slotwise.research.pretraining.text.parse_rules import triples_of
from slotwise.research.pretraining.text.parse_tree import Token, parse_tree
from slotwise.research.pretraining.text.triples import Triple

SPACY_MODEL = "en_core_web_sm"
_UNUSED_COMPONENTS = ["attribute_ruler", "lemmatizer", "ner", "senter"]
_BATCH_SENTENCES = 128


@dataclass(frozen=True)
class ParseExtractor:
    def extract(self, sentences: Sequence[str]) -> list[list[Triple]]:
        return [triples_of(parse_tree(tokens)) for tokens in parses(sentences)]


def require_parser() -> None:
    require("spacy", "The built-in extractor")
    if find_spec(SPACY_MODEL) is None:
        raise SlotwiseError(
            f"The built-in extractor needs spaCy's model {SPACY_MODEL}. "
            f"Run: python -m spacy download {SPACY_MODEL}, "
            f"or install spacy-model-{SPACY_MODEL} from conda-forge. "
            "Or give another tool's triples with --triples"
        )


def parses(sentences: Sequence[str]) -> Iterator[list[Token]]:
    # Outside such a zone, spaCy keeps every word that it has ever met.
    with _pipeline().memory_zone():
        for parsed in _pipeline().pipe(sentences, batch_size=_BATCH_SENTENCES):
            yield [Token(word.text_with_ws, word.tag_, word.dep_, word.head.i) for word in parsed]


@cache
def _pipeline() -> Any:
    require_parser()
    return import_module("spacy").load(SPACY_MODEL, exclude=_UNUSED_COMPONENTS)
