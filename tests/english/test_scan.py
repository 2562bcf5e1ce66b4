from datetime import datetime
from itertools import pairwise
from random import Random

from slotwise.english import cues
from slotwise.english.acts import plain_acts
from slotwise.english.assent import stance
from slotwise.english.degrees import degrees
from slotwise.english.indifference import indifference, is_dismissed
from slotwise.english.scan import scan
from slotwise.english.spans import Clock, Days, Duration
from tests.english.reading import WEDNESDAY, read

WORDS = """
0 00 1 2 7 12 24 29 30 31 99 0000 2027 9999 07700 900123 1e9 ٣ ² ½ one two twenty hundred thousand
first 5th a half and or in from to between next last this monday sat feb may days weeks months years
nights hours past quarter pm am noon at for of the not no under over than cheaper plus me my wife
people kids party name is I'm Ada İ ß é 👍 £ $ k kg % + - / . : , ( ) @ ' \0 \ud800 easter sunday
good friday change until couple dozen point grand oh double if same book cancel ago now
"""
PARTS = [*WORDS.split(), "\n", "  "]
TYPES = (None, "date", "time", "duration", "number", "price", "person", "phone", "email")


def messages(count):
    random = Random(0)
    for _ in range(count):
        parts = random.choices(PARTS, k=random.randint(0, 9))
        yield "".join(part + random.choice(("", " ", " ", " ")) for part in parts), random


def test_any_text_gives_sound_spans_in_order():
    for text, random in messages(4000):
        cut = random.randint(0, len(text))
        masked = [(cut, min(cut + 4, len(text)))] if random.random() < 0.2 else []
        today = random.choice((WEDNESDAY, datetime(2028, 2, 29, 23, 58)))
        near = random.choice((None, WEDNESDAY))
        spans = scan(text, today, near=near, expecting=random.choice(TYPES), masked=masked)
        assert all(0 <= span.start < span.end <= len(text) for span in spans), text
        assert all(left.end <= right.start for left, right in pairwise(spans)), text
        for span in spans:
            if isinstance(span, Days):
                assert bool(span.first) != bool(span.doubt), text
                assert not span.last or span.first < span.last, text
            assert not isinstance(span, Clock) or span.times, text
            assert not isinstance(span, Duration) or span.count > 0, text


def test_the_other_readers_take_any_text():
    for text, random in messages(500):
        at = random.randint(0, len(text))
        for span in (*degrees(text), *indifference(text), *cues.sameness(text)):
            assert 0 <= span.start < span.end <= len(text)
        assert stance(f"{text}?", "book") is None
        assert isinstance(plain_acts(text), tuple)
        for reader in (cues.asks_about, cues.is_requested, cues.declines, cues.is_fallback):
            assert reader(text, at) in (True, False)
        assert is_dismissed(text, at, at) in (True, False)


def test_offsets_are_those_of_the_text_as_typed():
    text = "İ  need\tone for  twenty-one people, under  two hundred pounds"
    found = [text[span.start : span.end] for span in scan(text, WEDNESDAY)]
    assert found == ["twenty-one people", "under  two hundred pounds"]


def test_nothing_is_found_in_a_rows_name():
    assert read("Swiftlet 3 for 2 nights", masked=[(0, 10)]) == "for 2 nights"
