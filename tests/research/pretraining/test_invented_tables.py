import re
from itertools import islice
from random import Random

import pytest

from slotwise.core.notation import Notation
from slotwise.research.pretraining.invented_files import read_tables
from slotwise.research.pretraining.invented_tables import invented_lessons


@pytest.fixture(scope="module")
def drawn():
    return list(islice(invented_lessons(Random(0)), 2000))


def test_every_file_and_label_is_sound_and_no_table_is_one_that_is_held_out():
    tables, faults = read_tables()
    assert faults == []
    assert len(tables) >= 100
    held_out = {"cabin", "bike", "bicycle", "laptop", "doctor", "flat", "apartment", "attraction"}
    assert not held_out & {noun for table in tables for noun in table.nouns}


def test_the_notation_keeps_every_label(drawn):
    notations = {}
    for lesson in drawn:
        schema = next(iter(lesson.lexicons.values())).schema
        if id(schema) not in notations:
            notations[id(schema)] = Notation(schema)
        notation = notations[id(schema)]
        text = notation.write(lesson.commands)
        assert notation.write(notation.read(text)) == text
        assert not re.search("[{}~¿]", text + lesson.user)


def test_projects_come_in_many_shapes(drawn):
    domains = [one.domain for lesson in drawn for one in lesson.lexicons.values()]
    assert {len(lesson.lexicons) for lesson in drawn} == {1, 2, 3}
    assert max(len(domain.columns) for domain in domains) >= 20
    assert {bool(domain.booking_slots) for domain in domains} == {True, False}
    assert any(len({one.domain for one in lesson.commands} - {None}) > 1 for lesson in drawn)
