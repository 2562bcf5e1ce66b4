"""The articles of a MediaWiki XML dump."""

from collections.abc import Iterator
from typing import cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import ErrorString

from slotwise.core.errors import ProjectError
from slotwise.research.pretraining.text.streams import TextStream

_ARTICLES = "0"


def dump_articles(stream: TextStream) -> Iterator[str]:
    """The wikitext of each article's last revision. Redirects and other namespaces are skipped."""
    events = _events(stream)
    _, root = next(events)
    if _name(root) != "mediawiki":
        raise ProjectError(
            f"{stream.path}:1: XML that starts with <{_name(root)}> is not a MediaWiki dump. "
            "Save its text as plain text or JSON Lines"
        )
    text = ""
    for event, element in events:
        if event != "end":
            continue
        if _name(element) == "revision":
            text = element.findtext("{*}text") or ""
            element.clear()
        elif _name(element) == "page":
            if _is_article(element, text):
                yield text
            text = ""
            root.clear()  # or it keeps an entry for each of millions of pages


def _is_article(page: Element, text: str) -> bool:
    is_redirect = page.find("{*}redirect") is not None or text.lstrip()[:9].upper() == "#REDIRECT"
    return not is_redirect and page.findtext("{*}ns", _ARTICLES).strip() == _ARTICLES


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _events(stream: TextStream) -> Iterator[tuple[str, Element]]:
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    try:
        for block in stream.blocks():
            parser.feed(block)
            yield from cast("Iterator[tuple[str, Element]]", parser.read_events())
        parser.close()
        yield from cast("Iterator[tuple[str, Element]]", parser.read_events())
    except ParseError as error:
        raise ProjectError(
            f"{stream.path}:{error.position[0]}: the XML is damaged or cut short: "
            f"{ErrorString(error.code)}"
        ) from error
