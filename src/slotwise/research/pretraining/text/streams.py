"""A text file of any size, compressed or not, read once from start to end."""

import bz2
import codecs
import gzip
import lzma
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from io import BufferedReader, IncrementalNewlineDecoder, TextIOWrapper
from pathlib import Path
from typing import Any

from slotwise.core.errors import ProjectError
from slotwise.files import decode
from slotwise.research.pretraining.text.extra import require

BLOCK_BYTES = 1 << 18
MOST_PIECE_CHARACTERS = 20_000
MOST_LINE_CHARACTERS = 50_000_000
_COMPRESSED_SUFFIX = re.compile(r"\.(?:bz2|gz|xz|zst)$", re.IGNORECASE)
_ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_REDDIT_WINDOW_BITS = 31


class TextStream:
    """Line ends come out as "\\n". `head` is the first block, from which to tell the format."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._rest = _blocks(path)
        self.head = next(self._rest, "")

    def blocks(self) -> Iterator[str]:
        yield self.head
        yield from self._rest

    def lines(self, *, cut: bool = False) -> Iterator[tuple[int, str]]:
        """Each line with its number. With `cut`, a line longer than a block comes in pieces."""
        number, unfinished = 1, ""
        for block in self.blocks():
            *whole, unfinished = (unfinished + block).split("\n")
            for line in whole:
                yield number, line.lstrip("\ufeff")  # files that were joined keep their marks
                number += 1
            if cut and not whole:
                *done, unfinished = pieces(unfinished)
                yield from ((number, piece) for piece in done)
            elif len(unfinished) > MOST_LINE_CHARACTERS:
                raise ProjectError(
                    f"{self.path}:{number}: the line has over {MOST_LINE_CHARACTERS:,} characters"
                )
        if unfinished:
            yield number, unfinished


def pieces(text: str) -> Iterator[str]:
    """`text` in parts of bounded size, cut after a paragraph, else a sentence, else a word."""
    start = 0
    while len(text) - start > MOST_PIECE_CHARACTERS:
        earliest, limit = start + MOST_PIECE_CHARACTERS // 2, start + MOST_PIECE_CHARACTERS
        cuts = (text.rfind(mark, earliest, limit) + len(mark) for mark in ("\n", ". ", " "))
        end = next((cut for cut in cuts if cut > earliest), limit)
        yield text[start:end]
        start = end
    yield text[start:]


def unpacked_name(path: Path) -> str:
    return _COMPRESSED_SUFFIX.sub("", path.name)


def _blocks(path: Path) -> Iterator[str]:
    line_ends = IncrementalNewlineDecoder(None, translate=True)
    with _opened(path) as data:
        for block in _decoded(data, path):
            yield line_ends.decode(block)


def _decoded(data: BufferedReader, path: Path) -> Iterator[str]:
    # `decode` knows UTF-16 by its mark, which only the first block would have.
    if data.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with TextIOWrapper(data, encoding="utf-16", newline="") as wide:
            yield from iter(lambda: wide.read(BLOCK_BYTES), "")
        return
    line = 1
    while block := data.read(BLOCK_BYTES):
        for _ in range(3):  # never stop inside a UTF-8 character
            if b"\x80" <= data.peek(1)[:1] < b"\xc0":
                block += data.read(1)
        yield decode(block, path if line == 1 else f"{path}, counting from line {line}")
        line += block.count(b"\n")


@contextmanager
def _opened(path: Path) -> Iterator[BufferedReader]:
    """The unpacked bytes. The first bytes name the compression, since downloads get renamed."""
    damage: tuple[type[Exception], ...] = (OSError, EOFError, UnicodeError)
    damage += (zlib.error, lzma.LZMAError)
    try:
        with ExitStack() as stack:
            data: Any = stack.enter_context(path.open("rb"))
            start = data.peek(10)
            if start.startswith(b"\x1f\x8b"):
                data = stack.enter_context(gzip.open(data))
            elif re.match(rb"BZh\d(?:1AY&SY|\x17rE8P)", start):
                data = stack.enter_context(bz2.open(data))
            elif start.startswith(b"\xfd7zXZ"):
                data = stack.enter_context(lzma.open(data))
            elif re.match(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18", start):
                require(_ZSTD, f"Reading {path}")
                zstd = import_module(_ZSTD)
                damage += (zstd.ZstdError,)
                options = {zstd.DecompressionParameter.window_log_max: _REDDIT_WINDOW_BITS}
                data = stack.enter_context(zstd.open(data, options=options))
            yield data
    except damage as error:
        cause = getattr(error, "strerror", None) or f"damaged or cut short: {error}"
        raise ProjectError(f"{path}: {cause}") from error
