import re
from itertools import islice
from random import Random
from typing import get_args

import pytest

from slotwise.core import commands as c
from slotwise.core.notation import Notation
from slotwise.core.state import DONTCARE, operands
from slotwise.core.text import key
from slotwise.simulation.amounts import spelt
from slotwise.simulation.lessons import lessons
from slotwise.simulation.subject import Voice
from slotwise.simulation.typing_noise import tidy
from slotwise.tables.lexicon import build_lexicons

_MADE_BY_RULES = {c.Give, c.AsBefore, c.Cite, c.Consent, c.Answer, c.Unusable, c.Unsure}


@pytest.fixture(scope="module")
def lexicons(demo_project):
    return build_lexicons(demo_project.schema, demo_project.tables, {})


@pytest.fixture(scope="module")
def drawn(lexicons):
    return list(islice(lessons(lexicons, Random(0)), 3000))


def test_every_command_that_a_model_can_write_is_taught(drawn):
    commands = [command for lesson in drawn for command in lesson.commands]
    assert set(map(type, commands)) == set(c.Command.__subclasses__()) - _MADE_BY_RULES
    assert c.remarks(tuple(commands)) == set(get_args(c.Remark))


def test_the_notation_keeps_every_label(drawn, demo_project):
    notation = Notation(demo_project.schema)
    for lesson in drawn:
        text = notation.write(lesson.commands)
        assert notation.write(notation.read(text)) == text


def test_no_sign_of_the_grammar_is_left_in_a_text(drawn):
    texts = [lesson.user + lesson.scene.system for lesson in drawn]
    assert [text for text in texts if re.search(r"[{}|\[\]~¿«]|<[a-z]", text)] == []


def test_a_label_never_repeats_the_state(drawn):
    for lesson in drawn:
        for wish in c.of_kind(c.Set, lesson.commands):
            assert lesson.state.get(wish.domain, {}).get(wish.slot) != wish.value, lesson.user


def test_what_a_label_copies_is_in_the_message_whatever_the_noise(drawn, lexicons):
    for lesson in drawn:
        copied = [one.name for one in c.of_kind(c.Name, lesson.commands)]
        copied += [one.text for one in c.of_kind(c.Wish, lesson.commands)]
        for wish in c.of_kind(c.Set, lesson.commands):
            kind = lexicons[wish.domain].domain.slots[wish.slot].type
            if kind in ("category", "date", "duration", "person") and wish.value != DONTCARE:
                copied += wish.words.split(" | ") if wish.words else operands(wish.value)
        is_taken_up = c.has(lesson.commands, c.Affirm)
        heard = key(lesson.user + (lesson.scene.system if is_taken_up else ""))
        assert all(key(text) in heard for text in copied), lesson.user


def test_a_row_is_picked_only_from_those_in_view(drawn):
    picks = [(one, pick) for one in drawn for pick in c.of_kind(c.Choose, one.commands)]
    assert picks
    assert all(lesson.scene.shown >= max(pick.position, 2) for lesson, pick in picks)


def test_a_voice_gives_a_slot_its_own_phrases(lexicons):
    voices = {"cabin": {"sauna": Voice("yesno", yes=["to sweat in"], ask=["can i sweat there"])}}
    some = list(islice(lessons(lexicons, Random(0), voices), 800))
    asked = [one.commands for one in some if "can i sweat there" in one.user.lower()]
    assert asked
    assert all(c.Ask("sauna", domain="cabin") in commands for commands in asked)
    assert any("to sweat in" in one.user for one in some)


def test_a_seed_gives_the_same_lessons(lexicons, drawn):
    assert list(islice(lessons(lexicons, Random(0)), 50)) == drawn[:50]


@pytest.mark.parametrize(
    ("text", "tidied"),
    [
        ("a~ egg , please", "an egg, please"),
        ("is it red?. thanks", "is it red? thanks"),
        ("is it red? and how much ?", "is it red and how much?"),
        ("a~ tent, , not red,", "a tent, not red"),
    ],
)
def test_the_signs_between_phrases_are_tidied(text, tidied):
    assert tidy(text) == tidied


@pytest.mark.parametrize(
    ("number", "pattern"),
    [(7, "seven"), (42, "forty[- ]two"), (1500, "fifteen hundred"), (30000, "thirty thousand")],
)
def test_numbers_are_spelt(number, pattern):
    assert re.fullmatch(pattern, spelt(number, Random(0)))
