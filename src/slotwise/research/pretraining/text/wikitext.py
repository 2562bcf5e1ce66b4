"""The running prose of a wiki page."""

import re
from typing import Any

from slotwise.research.pretraining.text.extra import require

# Cutting these first halves the parser's work, and broken markup inside them cannot leak.
_COMMENT_OR_REFERENCE = re.compile(
    r"<!--.*?-->|<ref\b[^<>]*/\s*>|<ref\b[^<>]*>.*?</ref\s*>", re.DOTALL | re.IGNORECASE
)
_HIDDEN_LINK = re.compile(r"\s*(?:file|image|media|category)\s*:", re.IGNORECASE)
_LANGUAGE_LINK = re.compile(r"(?:[a-z]{2,3}(?:-[a-z]+)*|simple):")
_HIDDEN_TAG = re.compile(
    "table|ref|references|gallery|imagemap|timeline|graph|mapframe|score|math|chem|hiero"
    "|source|syntaxhighlight|pre|ul|ol|dl|templatestyles|includeonly"
)
_LIST_MARKS = ("*", "#", ":", ";")
_NOT_PROSE = re.compile(r"^\s*(?:[*|!=]|\{\|)|\{\{|\}\}|\[\[|\]\]")
_STYLE = re.compile(r"'{2,}|__[A-Z]+__")


def prose(wikitext: str) -> str:
    """One paragraph a line: no templates, tables, references, files, headings or lists."""
    require("mwparserfromhell", "Reading a MediaWiki dump")
    import mwparserfromhell

    page = mwparserfromhell.parse(_COMMENT_OR_REFERENCE.sub("", wikitext), skip_style_tags=True)
    lines = _STYLE.sub("", _shown(page)).split("\n")
    kept = "\n".join("" if _NOT_PROSE.search(line) else line.strip() for line in lines)
    paragraphs = (" ".join(paragraph.split()) for paragraph in kept.split("\n\n"))
    return "\n".join(
        re.sub(r" (?=[,.;](?: |$))", "", paragraph)  # where a template stood
        for paragraph in paragraphs
        if re.search(r"[.!?]", paragraph)
    )


def _shown(code: Any) -> str:
    return "" if code is None else "".join(map(_shown_node, code.nodes))


def _shown_node(node: Any) -> str:
    match type(node).__name__:
        case "Text":
            return str(node)
        case "HTMLEntity":
            return str(node.normalize()).encode(errors="ignore").decode()
        case "Wikilink":
            title = str(node.title)
            if _HIDDEN_LINK.match(title) or (node.text is None and _LANGUAGE_LINK.match(title)):
                return ""
            return _shown(node.text) or _shown(node.title).lstrip(":")
        case "ExternalLink":
            return _shown(node.title)
        case "Tag":
            name = str(node.tag).lower()
            if node.wiki_markup in _LIST_MARKS:
                return "*"  # the parser leaves the item's text outside; this marks its line
            if name == "br":
                return " "
            return "" if _HIDDEN_TAG.fullmatch(name) else _shown(node.contents)
        case _:
            return ""
