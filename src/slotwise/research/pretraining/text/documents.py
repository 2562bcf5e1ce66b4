"""Find the files of a text corpus and stream their documents. Markup is stripped later."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

from slotwise.core.errors import ProjectError
from slotwise.research.pretraining.text import wikiextractor
from slotwise.research.pretraining.text.dumps import dump_articles
from slotwise.research.pretraining.text.extra import require
from slotwise.research.pretraining.text.json_texts import json_texts
from slotwise.research.pretraining.text.plain import plain_texts
from slotwise.research.pretraining.text.streams import TextStream, pieces, unpacked_name
from slotwise.research.pretraining.text.triple_files import has_triple_layout, triple_rows

_JUNK = re.compile(
    r"(?:^|/)(?:\.|~\$|__MACOSX/)|(?:~|\.(?:bak|tmp|md5|sha\d+|torrent))$"
    r"|(?:^|/)(?:thumbs\.db|desktop\.ini|(?:readme|licen[cs]e)(?:\.\w+)?)$"
    r"|(?:md5|sha\d+)sums(?:\.txt)?$|multistream-index",
    re.IGNORECASE,
)
_ARCHIVE = re.compile(r"\.(?:zip|tar|tgz|7z|rar)$", re.IGNORECASE)
_OTHER_FORMAT = re.compile(
    r"\.(?:csv|xlsx?|parquet|arrow|pdf|docx?|odt|rtf|epub|html?)$", re.IGNORECASE
)
_XML = re.compile(r"\s*<(?:\?xml|mediawiki)\b")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_SENTENCES_PER_DOCUMENT = 100


@dataclass(frozen=True)
class Document:
    id: str
    """The file's name, the document's number in it, and a checksum: names repeat across folders."""
    text: str
    """One paragraph a line, unless it is wikitext."""
    is_wikitext: bool = False


def text_files(sources: Sequence[Path]) -> list[Path]:
    """Each file once: in the order of `sources`, and sorted within a folder."""
    if not sources:
        raise ProjectError("name at least one text file or folder")
    files: dict[Path, Path] = {}
    for source in sources:
        for path in _files_of(source):
            if _ARCHIVE.search(unpacked_name(path)):
                raise ProjectError(f"{path}: unpack this archive, and give its folder")
            if _OTHER_FORMAT.search(unpacked_name(path)):
                raise ProjectError(
                    f"{path}: cannot read this format. Save its text as plain text or JSON Lines"
                )
            files.setdefault(path.resolve(), path)
    return list(files.values())


def read_documents(files: Sequence[Path]) -> Iterator[Document]:
    """The documents that have any text. Long ones come in parts, unless they are wikitext."""
    for path in files:
        texts, is_wikitext = _texts(TextStream(path))
        parts = texts if is_wikitext else (part for text in texts for part in pieces(text))
        name = unpacked_name(path)
        for number, text in enumerate(filter(str.strip, parts), start=1):
            yield Document(f"{name}#{number}-{zlib.crc32(text.encode()):08x}", text, is_wikitext)


def holds_triples(path: Path) -> bool:
    """Whether a source is a triple file. Its sentences are its text, and it brings its triples."""
    return has_triple_layout(TextStream(path))


def _files_of(source: Path) -> list[Path]:
    if not source.exists():
        raise ProjectError(f"{source}: no such file or folder")
    if not source.is_dir():
        if not source.stat().st_size:
            raise ProjectError(f"{source}: the file is empty")
        return [source]
    named = {path.relative_to(source).as_posix(): path for path in source.rglob("*")}
    paths = (named[name] for name in sorted(named) if not _JUNK.search(name))
    files = [path for path in paths if path.is_file() and path.stat().st_size]
    if not files:
        raise ProjectError(f"{source}: the folder holds no text file")
    return files


def _texts(stream: TextStream) -> tuple[Iterator[str], bool]:
    """The texts of a file, and whether they are wikitext."""
    name = unpacked_name(stream.path).lower()
    if wikiextractor.OPENING.match(stream.head):
        return wikiextractor.extracted_articles(stream), False
    if _XML.match(stream.head) or name.endswith(".xml"):
        require("mwparserfromhell", "Reading a MediaWiki dump")
        return dump_articles(stream), True
    if _JSON.match(stream.head) or name.endswith(_JSON_SUFFIXES):
        return json_texts(stream), False
    if has_triple_layout(stream):
        return _triple_file_texts(stream), False
    return plain_texts(stream), False


def _triple_file_texts(stream: TextStream) -> Iterator[str]:
    sentences = (sentence for sentence, _ in groupby(row[0] for row in triple_rows(stream)))
    while batch := list(islice(sentences, _SENTENCES_PER_DOCUMENT)):
        yield "\n".join(batch)
