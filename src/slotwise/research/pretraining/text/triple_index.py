"""Triple files of any size, looked up by sentence in an SQLite file."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.core.text import fold
from slotwise.files import replacing
from slotwise.research.pretraining.text.markup import tidy
from slotwise.research.pretraining.text.streams import TextStream
from slotwise.research.pretraining.text.triple_files import triple_rows
from slotwise.research.pretraining.text.triples import Triple

_FORMAT_VERSION = 1
_LOOKUP = "SELECT subject, relation, object FROM triples WHERE sentence = ? ORDER BY rowid"


@dataclass(frozen=True)
class IndexedExtractor:
    index: Path

    def extract(self, sentences: Sequence[str]) -> list[list[Triple]]:
        # Opening costs next to nothing, and a connection that is kept would not survive a fork.
        with closing(sqlite3.connect(f"{self.index.as_uri()}?mode=ro", uri=True)) as database:
            found = (database.execute(_LOOKUP, [_sentence_key(one)]) for one in sentences)
            # A sentence that the corpus repeats has its triples in the files as often.
            return [[Triple(*row) for row in dict.fromkeys(rows)] for rows in found]


def index_triples(files: Sequence[Path], scratch: Path) -> IndexedExtractor:
    """Index `files` under `scratch`, unless they are there already and have not changed."""
    index = scratch.resolve() / f"triples-{_fingerprint(files)}.sqlite"
    if not index.exists():
        try:
            with replacing(index) as partial:
                partial.unlink(missing_ok=True)  # left by a run that was killed
                _write_index(files, partial)
        except (OSError, sqlite3.Error) as error:
            raise SlotwiseError(f"{index}: cannot write the index of triples: {error}") from error
    return IndexedExtractor(index)


def _write_index(files: Sequence[Path], index: Path) -> None:
    with closing(sqlite3.connect(index)) as database:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("CREATE TABLE triples (sentence BLOB, subject, relation, object)")
        for path in files:
            added = database.executemany("INSERT INTO triples VALUES (?, ?, ?, ?)", _rows(path))
            if added.rowcount < 1:
                raise ProjectError(f"{path}: holds no triple")
        database.execute("CREATE INDEX by_sentence ON triples (sentence)")
        database.commit()


def _rows(path: Path) -> Iterator[tuple[bytes, str, str, str]]:
    for sentence, triple in triple_rows(TextStream(path)):
        if triple is not None:
            yield _sentence_key(tidy(sentence)), triple.subject, triple.relation, triple.object


def _sentence_key(sentence: str) -> bytes:
    """Letters and digits alone count, since tools respace a sentence and rewrite its quotes."""
    letters = re.sub(r"[\W_]+", "", fold(sentence))
    return hashlib.blake2b(letters.encode(), digest_size=12).digest()


def _fingerprint(files: Sequence[Path]) -> str:
    facts: list[object] = [_FORMAT_VERSION]
    for path in files:
        try:
            status = path.stat()
        except OSError as error:
            raise ProjectError(f"{path}: {error.strerror}") from error
        facts.append((path.resolve(), status.st_size, status.st_mtime_ns))
    return hashlib.blake2b(repr(facts).encode(), digest_size=8).hexdigest()
