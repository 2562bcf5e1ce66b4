import pytest

from slotwise.english.clauses import clauses


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A red one, under £1,200.50. Is it light",
            ["A red one", "under £1,200.50", "? Is it light"],
        ),
        ("cheap but not red", ["cheap", "but not red"]),
        ("anything but red and blue", ["anything but red and blue"]),
        ("book it and what's the phone", ["book it", "? and what's the phone"]),
        ("yes if it is free", ["yes", "if: if it is free"]),
        ("tell me if it has wifi", ["? tell me if it has wifi"]),
        ("Dr. Li at 7:30 p.m. please", ["Dr. Li at 7:30 p.m. please"]),
        ("parking?", ["? parking"]),
        ("do it", ["do it"]),
        ("Will Smith", ["Will Smith"]),
        (" ?! ", []),
    ],
)
def test_clauses(text, expected):
    found = [
        "? " * one.is_question + "if: " * one.is_condition + text[one.start : one.end]
        for one in clauses(text)
    ]
    assert found == expected
