import pytest
import regex

from slotwise.core import commands as c
from slotwise.core.notation import Notation
from slotwise.core.schema import Schema
from slotwise.core.state import Comparison


@pytest.mark.parametrize(
    "text",
    [
        "none",
        "cabin; setting: not lake | forest; price: under 100; party of 4; ask sauna",
        "cabin; any setting; drop price; bike; called ibex trail; take 3; book; date = friday",
        "bike; which lowest weight; higher price; pick last; values type",
        "cabin; amend date; later by a week; wish quiet with a view; about parking",
    ],
)
def test_what_is_read_is_written_again_and_fits_the_grammar(demo_project, text):
    notation, domains = Notation(demo_project.schema), demo_project.schema.domains
    assert notation.write(notation.read(text)) == text
    grammar = notation.grammar({name: domain.visible for name, domain in domains.items()})
    assert regex.fullmatch(grammar, text)


def test_items_that_are_no_commands_are_left_out(demo_project):
    read = Notation(demo_project.schema).read("cabin; colour = red; price: between 1; beds: over 2")
    assert read == (c.Set("beds", Comparison(op="over", value="2"), domain="cabin"),)


def test_a_domain_may_be_named_like_a_command():
    notation = Notation(Schema(domains={name: {"slots": {}} for name in ("book", "film")}))
    commands = (c.Book(domain="book"),)
    assert notation.read(notation.write(commands)) == commands
