"""A wish stays in the domain that the user speaks of, and at the end of the trip that they say."""

import pytest

from slotwise.core.commands import Set
from slotwise.dialogue.context import Context
from slotwise.english.directions import direction_before
from slotwise.tables.lexicon import build_lexicons
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import Reading, read
from slotwise.understanding.rules.places import stay_in_the_domain
from tests.understanding.written import Written


@pytest.mark.parametrize(
    ("text", "thing", "direction"),
    [
        ("from Ely to Bath", "Ely", "from"),
        ("from Ely to Bath", "Bath", "to"),
        ("arriving in Bath", "Bath", "to"),
        ("Ely, please", "Ely", None),
        ("I want to leave for Bath after 9:30", "9:30", "from"),
        ("from Ely, to arrive no later than 9:30", "9:30", "to"),
        ("to Bath at 9:30", "9:30", None),
        ("I can leave whenever, but I must be in by 9:30", "9:30", None),
    ],
)
def test_directions(text, thing, direction):
    assert direction_before(text, text.index(thing), ":" in thing) == direction


@pytest.mark.parametrize(
    ("text", "domain"),
    [("under 100", "cabin"), ("a bike under 100", "bike"), ("an electric one under 100", "bike")],
)
def test_another_domain_needs_words_of_its_own(demo_project, text, domain):
    lexicons = build_lexicons(demo_project.schema, demo_project.tables, {})
    reading = read(text, lexicons, Reading().today, "cabin")
    evidence = Evidence(reading, Context(domain="cabin"), lexicons, "cabin")
    (wish,) = stay_in_the_domain((Set("price", "100", domain="bike"),), evidence)
    assert wish.domain == domain


def test_a_party_alone_is_for_the_domain_that_holds_people(demo_project):
    reply = Written(demo_project)("a family of five", "bike; party of 5")
    assert reply.state == {"cabin": {"beds": "5"}}
