"""What holds whatever commands come."""

from random import Random

import pytest

from slotwise.core import commands as c
from slotwise.core.template import placeholders
from slotwise.replying.fill import text_for
from tests.dialogue.talking import Talker

PLAIN = (
    *("find", "count", "list", "describe", "compare", "another", "pick 1", "pick 3", "pick last"),
    *("pick other", "book", "cancel", "free", "total", "yes", "no", "yes", "no", "hello", "thanks"),
    *("wait", "help", "repeat", "restart", "why", "undo", "person", "faq", "off topic"),
    *("wish cosy", "about parking", "party of 3", "called nowhere"),
)
MOVING = (c.Set, c.Clear, c.Name, c.Find, c.Wish, c.Another, c.List, c.Count, c.Compare, c.Choose)
MOVING += (c.ChooseOther, c.ChooseBy, c.Extreme, c.Beyond, c.AskValues, c.Talk, c.Deny)


def random_message(talker, random):
    domain = random.choice(
        [*talker.lexicons, *[talker.context.domain] * 5 * bool(talker.context.domain)]
    )
    lexicon = talker.lexicons[domain]
    items = []
    for _ in range(random.choice((1, 1, 2, 3))):
        slot, row = (
            random.choice(list(lexicon.domain.columns)),
            random.choice(lexicon.table.find({})),
        )
        label, value = (
            talker.notation.names[domain][slot],
            row.values.get(slot, "none").replace(";", ""),
        )
        verb = random.choice(("ask", "values", "any", "drop", "lowest", "higher", "which highest"))
        wish = random.choice((" =", " =", " =", ": not", ": under"))
        name = random.choice((row.values["name"], row.values["name"].split()[0]))
        kinds = (
            random.choice(PLAIN),
            f"{verb} {label}",
            f"{label}{wish} {value}",
            f"called {name}",
        )
        items += random.choices(kinds, (4, 3, 3, 1))
    return "; ".join([domain, *dict.fromkeys(items)])


@pytest.mark.parametrize("project", ["demo_project", "toy_project"])
@pytest.mark.parametrize("model_replies", [False, True])
def test_every_turn_gets_a_whole_reply_and_a_chosen_row_stays(request, project, model_replies):
    talker, random = Talker(request.getfixturevalue(project)), Random(0)
    for _ in range(400):
        message, before = random_message(talker, random), talker.context
        text = talker.say(message, model_replies=model_replies)
        assert text and "  " not in text and not placeholders(text), message
        facts = talker.decision.facts
        assert all(text_for(one, facts) for one in placeholders(talker.worded.template)), message
        shown = before.focus_on(talker.context.domain).shown
        is_still = not c.has(talker.notation.read(message), *MOVING)
        takes_more = before.pending and any(one.action != "book" for one in before.pending.options)
        if len(shown) == 1 and is_still and not takes_more and before.pending_kind != "declined":
            assert talker.context.focus_on(talker.context.domain).shown == shown, message


@pytest.mark.parametrize(
    "message", ["food = thai", "food = thai; ask phone number", "lowest price"]
)
def test_a_fall_back_gives_what_a_model_must(toy_project, message):
    talker = Talker(toy_project)
    talker.say(f"{'hotel' if 'price' in message else 'restaurant'}; {message}", model_replies=True)
    assert not talker.decision.is_for_code
    required = {*map(str, talker.decision.facts.required), "[row.name]"}
    assert required <= set(map(str, placeholders(talker.worded.template)))


@pytest.mark.parametrize("message", ["count", "values food", "about parking", "help", "book"])
def test_only_code_answers(toy_project, message):
    talker = Talker(toy_project)
    talker.say(f"restaurant; {message}", model_replies=True)
    assert talker.decision.is_for_code
