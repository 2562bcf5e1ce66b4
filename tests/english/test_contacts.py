import pytest

from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("07700 900123, not 07700 900124", "phone 07700 900123; not phone 07700 900124"),
        ("+49 (0) 176 / 1234 5678", "phone +49 (0) 176 / 1234 5678"),
        ("+44 (0)20 7946-0000 please", "phone +44 (0)20 7946-0000"),
        ("it's (415) 555-0132 ext. 12.", "phone (415) 555-0132 ext. 12"),
        ("06.12.34.56.78", "phone 06.12.34.56.78"),
        ("07700 900123 2 nights", "phone 07700 900123; for 2 nights"),
        ("+44 7700 900123 10 March", "phone +44 7700 900123; 2027-03-10"),
        ("oh seven seven double oh nine double oh one two three", "phone 07700900123"),
        ("use Ada.O'x+1@Example.org.", "email Ada.O'x+1@Example.org"),
        ("on 2027-01-03 at 10", "2027-01-03; 10:00|22:00"),
        ("on 13.01.2027", "2027-01-13"),
        ("under 1000000", "under 1000000"),
        ("10000-20000", "between 10000 20000"),
        ("ref 7KQ2M-X9D4T", "code 7KQ2M-X9D4T"),
        ("bcdfg hjkmn", "code bcdfg hjkmn"),
        ("is it ABC123?", "code ABC123"),
        ("a 4-bedroom house", "4 bedroom"),
        ("10am-12pm", "between 10:00 12:00"),
    ],
)
def test_contacts(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("expecting", "text", "expected"),
    [
        ("phone", "5550132", "phone 5550132"),
        ("phone", "12345", "12345"),
        ("email", "ada at example dot com", "email ada@example.com"),
    ],
)
def test_answers(expecting, text, expected):
    assert read(text, expecting=expecting) == expected


def test_a_number_that_is_too_short_for_its_country_is_no_phone():
    assert "phone" not in read("+33 6 12 34 56", expecting="phone")
