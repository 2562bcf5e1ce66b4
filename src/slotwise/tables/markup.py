"""HTML in a cell, as plain text."""

import html
import re
from html.parser import HTMLParser

_BLOCKS = frozenset(
    ("p", "div", "br", "li", "ul", "ol", "tr", "table", "h1", "h2", "h3", "h4", "h5", "h6", "hr",
     "blockquote", "section", "dt", "dd")
)  # fmt: skip
_UNSEEN = frozenset(("script", "style", "template", "iframe", "svg", "noscript"))
_INLINE = ("a", "b", "i", "u", "em", "strong", "span", "font", "small", "sup", "sub", "td", "th")
_TAGS = "|".join((*_BLOCKS, *_UNSEEN, *_INLINE))
# A closing or an empty tag, so that a name such as "<b>" or "Size <M>" stays as it is.
_MARKUP = re.compile(
    rf"(?i)</(?:{_TAGS})\s*>|<(?:br|hr|p|li)\s*/?>|<(?:img|meta|p|div) [^<>]*>|<!--"
)
_ONE_PARAGRAPH = re.compile(r"<p>([^<&]*)</p>")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}\d{0,2}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")


def plain_text(cell: str) -> str:
    """Each paragraph and list item becomes a sentence. A cell without markup is left alone."""
    if paragraph := _ONE_PARAGRAPH.fullmatch(cell):  # the commonest, and the parser is slow
        return " ".join(paragraph[1].split())
    if "<" in cell and _MARKUP.search(cell):
        reader = _Reader()
        reader.feed(cell.replace("<![", "<!-"))  # on which HTMLParser can fail
        reader.close()
        blocks = [text for block in reader.blocks if (text := " ".join(block.split()))]
        ended = [text if text[-1] in ".!?:;," else f"{text}." for text in blocks[:-1]]
        return " ".join([*ended, *blocks[-1:]])
    return _ENTITY.sub(lambda found: html.unescape(found[0]), cell) if "&" in cell else cell


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = [""]
        self._unseen = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        self._part(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        self._part(tag)

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.blocks[-1] += data

    def _part(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.blocks.append("")
        elif tag in ("td", "th"):
            self.blocks[-1] += " "
