import pytest

from slotwise.research.pretraining.text.splitting import split_sentences
from slotwise.research.pretraining.text.wikitext import prose


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. J. A. Reed joined the U.S. Navy on Jan. 5.", "She left."],
        ["He moved to the U.S.", "The firm failed."],
        ["It cost $3.50 in St. Ives.", "1990 was worse!", "Why?"],
        ['"Who goes there?" he asked.', '"A friend."', "Nobody moved."],
        ["It was No. 1 at Yahoo! for approx. five weeks."],
        ["i went there.", "it was shut", "so we left"],
        ["He said `` go home . ''", "They went ."],
    ],
)
def test_sentence_boundaries(expected):
    text = "".join(one + (" " if one[-1] in ".!?\"'" else "\n") for one in expected)
    assert split_sentences(text) == expected


def test_what_is_no_sentence_is_left_out():
    text = "History of the Canal\n1794.\nIt has locks. They are:\n* * *\nAda (; born 1990) rows."
    assert split_sentences(text) == ["It has locks.", "Ada (born 1990) rows."]


def test_wikitext_keeps_only_prose():
    pytest.importorskip("mwparserfromhell")
    wikitext = """{{Infobox canal
| name = Reed. {{small|Canal}}
}}
[[File:Lock.jpg|thumb|A [[lock]]. It leaks.]]
The '''Reed Canal''' is a [[waterway|canal]] in [[Wales]].<ref name="a">Jones. {{cite}}</ref>
It opened<!-- really? --> in&nbsp;1794 {{citation needed}}.<ref name="a" />

== Route. ==
{| class="wikitable"
| It is a cell.
|}
* It is an item.
# It is another.
; A term. : Its meaning.
Boats use [https://example.org the <i>upper</i> reach].
[[Category:Canals.]]
[[cy:Camlas]]
"""
    assert prose(wikitext).split("\n") == [
        "The Reed Canal is a canal in Wales. It opened in 1794.",
        "Boats use the upper reach.",
    ]
