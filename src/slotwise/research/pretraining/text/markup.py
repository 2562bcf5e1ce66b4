"""Take HTML, Markdown and the traces of dropped templates out of a paragraph."""

import html
import re

_ENTITY = re.compile(r"&(?:amp;)?#?\w+;")
_REPLACEMENTS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[\x00-\x08\x7f\xad\u200b\u200e\u200f\ufeff]", ""),
        (r"\s+", " "),
        (r"^ ?#{1,6} .*|^ ?(?:> ?)+|^ ?[-*•] ", ""),  # a heading; the marks of a quote or an item
        (r"<br ?/?>", " "),
        (r"</?[a-z]+(?: [a-z]+=[^<>]{0,300})?/?>", ""),
        (r"\[([^\[\]]{1,300})\]\((?:https?:|/)[^ )]*\)", r"\1"),
        (r"https?://\S*[^\s.,;:!?)]", ""),
        (r"(\*{1,3}|~~)(\w[^*~]{0,300})(?<! )\1", r"\2"),
        (r"\([ ,;:]+(?=\w)(?<=[,;:] )", "("),  # "(; born 1990)" has lost a pronunciation
        (r" ?\([ ,;:]*\)", ""),
        (r"  +", " "),
    ]
]


def unescape(text: str) -> str:
    """Entities as characters. Reddit escapes some twice, and "&copy" in a link is no entity."""
    return _ENTITY.sub(lambda entity: html.unescape(html.unescape(entity[0])), text)


def tidy(paragraph: str) -> str:
    for pattern, replacement in _REPLACEMENTS:
        paragraph = pattern.sub(replacement, paragraph)
    return paragraph.strip()
