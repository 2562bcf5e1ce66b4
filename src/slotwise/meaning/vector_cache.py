"""The vectors of texts that come again, such as a table's descriptions, in the user's cache."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np
from platformdirs import user_cache_path

from slotwise.meaning.encoder import REVISION, WIDTH, Vectors, embed_one
from slotwise.progress import progress_bar

logger = logging.getLogger(__name__)

_TEXTS_A_STEP = 500


def embed_and_keep(texts: Sequence[str], title: str = "") -> Vectors:
    """One row for each text. A `title` shows a progress bar for those that are new."""
    places: dict[str, list[int]] = {}
    for at, text in enumerate(texts):
        places.setdefault(text, []).append(at)
    vectors, new = np.empty((len(texts), WIDTH), np.float32), set(places)
    for some in _steps(list(places)):
        keys = {_key(text): text for text in some}
        with _cache() as cache:
            query = f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
            for key, vector in cache.execute(query, list(keys)):
                vectors[places[keys[key]]] = np.frombuffer(vector, np.float16)
                new.remove(keys[key])
    with progress_bar(title, len(new), shown=bool(title and new)) as bar:
        for some in _steps(sorted(new)):  # kept step by step, so that Ctrl-C loses little
            made = []
            for text in some:
                vectors[places[text]] = vector = embed_one(text).astype(np.float16)
                made.append((_key(text), vector.tobytes()))
                bar.advance()
            with _cache() as cache:
                cache.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", made)
    return vectors


def _steps(texts: list[str]) -> Iterator[list[str]]:
    return (texts[at : at + _TEXTS_A_STEP] for at in range(0, len(texts), _TEXTS_A_STEP))


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]


@contextmanager
def _cache() -> Iterator[sqlite3.Connection]:
    """One that cannot be read or written, as in a read-only container, only costs time."""
    try:
        with closing(_connect()) as connection, connection:
            yield connection
    except sqlite3.Error as error:
        logger.debug("The cache of vectors was not used: %s", error)


def _connect() -> sqlite3.Connection:
    table = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)"
    try:
        folder = user_cache_path("slotwise", ensure_exists=True)
        connection = sqlite3.connect(folder / f"vectors-{REVISION[:8]}.sqlite")
        connection.execute(table)
    except (OSError, sqlite3.Error):
        connection = sqlite3.connect(":memory:")
        connection.execute(table)
    return connection
