import pytest

from slotwise.core.text import key, listing, locate


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("guest house", "Guesthouse"),
        ("B & B", "b and b"),
        ("Café Señorío", "cafe senorio"),
        ("Cafe\u0301", "Café"),
        ("Nando’s", "nandos"),
        ("C.B 2, 1 A.B", "CB2 1AB"),
    ],
)
def test_spellings_of_one_value_share_a_key(one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("C", "C++"), ("A", "A+"), ("$", "$$"), ("東京", "大阪")]
)
def test_different_values_do_not(one, other):
    assert key(one) != key(other)


def test_locate_gives_the_offsets_of_whole_words():
    text = "Is Café Señorío northern?"
    assert text[slice(*locate("cafe senorio", text))] == "Café Señorío"
    assert locate("north", text) is None


def test_listing():
    assert [listing("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
