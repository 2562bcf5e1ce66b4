import pytest

from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two nights", "for 2 nights"),
        ("a 3-night stay", "for 3 nights"),
        ("a week", "for 7 days"),
        ("a fortnight", "for 14 days"),
        ("a long weekend", "for 3 days"),
        ("overnight", "for 1 nights"),
        ("one more night", "for 1 nights"),
        ("90 minutes", "for 90 minutes"),
        ("an hour and a half", "for 90 minutes"),
        ("2 hours 15 minutes", "for 135 minutes"),
        ("1h30", "for 90 minutes"),
        ("half an hour", "for 30 minutes"),
        ("a couple of hours", "for 2 hours"),
        ("3 days 2 nights", "for 2 nights"),
        ("extend my booking by 3 nights", "for 3 nights"),
        ("under 30 minutes", "under for 30 minutes"),
        ("2-3 nights", "between 2 3 night"),
        ("hang on a minute", ""),
        ("have a nice day", ""),
        ("how much is it a night", ""),
    ],
)
def test_durations(text, expected):
    assert read(text) == expected
