"""What customers ask of most businesses, whatever their tables: hours, parking, a person."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import yaml
from numpy.typing import NDArray

from slotwise.meaning.encoder import Vectors, embed
from slotwise.meaning.vector_cache import embed_and_keep

ON_TOPIC = 0.6


class _Topics(NamedTuple):
    names: list[str]
    wordings: Vectors
    starts: NDArray[np.intp]
    """Where each topic's wordings begin."""


def nearest_topic(vector: Vectors) -> tuple[int, float]:
    """Its place among the topics, and the cosine to its nearest wording."""
    cosines = np.maximum.reduceat(topics().wordings @ vector, topics().starts)
    return int(cosines.argmax()), float(cosines.max())


def asks_for_a_person(text: str) -> bool:
    at, nearness = nearest_topic(embed([text])[0])
    return topics().names[at] == "contact" and nearness >= ON_TOPIC


@cache
def topics() -> _Topics:
    written = yaml.safe_load((files(__package__) / "topics.yaml").read_text("utf-8"))
    wordings = embed_and_keep([f"{text}?" for some in written.values() for text in some])
    return _Topics(list(written), wordings, np.cumsum([0, *map(len, written.values())])[:-1])
