from pathlib import Path

import pytest

from slotwise.english.assent import finds_fault, opening, stance

DEEDS = ("book", "amend", "cancel")
LINES = Path(__file__).with_name("hesitations.txt").read_text("utf-8").splitlines()
HESITATIONS = [line for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize("deed", DEEDS)
def test_no_hesitation_condition_or_question_is_consent(deed):
    assert len(set(HESITATIONS)) > 200
    assert [text for text in HESITATIONS if stance(text, deed) == "yes"] == []


@pytest.mark.parametrize("deed", DEEDS)
def test_a_yes_before_a_hesitation_is_no_consent(deed):
    agreeing = {"thanks", "thank you", "please", "ok bye", "right, bye", "right now", "I'm good"}
    agreeing |= {"I'm fine thanks", "yeah right", "oh great", "oh right", "ah ok", "oh nice"}
    texts = [f"Yes, {text}" for text in HESITATIONS if text not in agreeing]
    assert [text for text in texts if stance(text, deed) == "yes"] == []


@pytest.mark.parametrize(
    "text",
    [
        *("yes", "Y", "yesss!", "Yep.", "ok", "okey dokey", "Exactly", "fine", "no problem"),
        *("That is what I want", "👍", "👍🏽", "yes please 🙏", "sure, go ahead, thanks"),
        *("that’s correct", "I confirm", "Yes I do", "please do", "sounds good", "yes thanks bye"),
    ],
)
def test_plain_assent(text):
    assert [stance(text, deed) for deed in DEEDS] == ["yes"] * 3


@pytest.mark.parametrize(
    ("text", "book", "amend", "cancel"),
    [
        ("yes, book it", "yes", None, None),
        ("yes, change it please", None, "yes", None),
        ("yes cancel it", None, None, "yes"),
        ("cancel", "no", None, "yes"),
        ("that works for me", "yes", "yes", None),
        ("it's fine", "yes", "yes", None),
        ("all good", "yes", "yes", None),
        ("yes I still want to come", None, None, None),
        ("ok let it stand", None, "no", "no"),
        ("ok keep it", None, "no", "no"),
        ("don't cancel it", None, None, "no"),
        ("please don't book it", "no", None, None),
        ("no thanks", "no", "no", "no"),
        ("ok I changed my mind", "no", "no", "no"),
        ("👎", "no", "no", "no"),
        ("no, make it Friday", None, None, None),
        ("no, that's wrong", None, None, None),
        ("", None, None, None),
    ],
)
def test_the_deed_matters(text, book, amend, cancel):
    assert [stance(text, deed) for deed in DEEDS] == [book, amend, cancel]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, but on Friday", "yes"),
        ("yeah italian", "yes"),
        ("sounds good, what's the phone?", "yes"),
        ("no problem", "yes"),
        ("No, the 26th", "no"),
        ("no i want the other", "no"),
        ("nope italian", "no"),
        ("um, not really", "no"),
        ("ok no thanks", "no"),
        ("that's not right", "no"),
        *((text, None) for text in ("no sauna", "no more than 5", "good food", "nothing", "")),
        *((text, None) for text in ("yesterday", "book a table", "right now", "fine dining")),
        *((text, None) for text in ("exactly 4 beds", "good for kids", "stop at Ely")),
    ],
)
def test_opening(text, expected):
    assert opening(text) == expected


def test_finding_fault():
    texts = ("no, that's wrong", "that isn't right", "no thanks", "not right now")
    assert list(map(finds_fault, texts)) == [True, True, False, False]
