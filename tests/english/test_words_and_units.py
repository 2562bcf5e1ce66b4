import pytest

from slotwise.english.units import convert, measure
from slotwise.english.words import plural, sentences, singular, stem


@pytest.mark.parametrize(
    ("one", "many"),
    [
        *(("bed", "beds"), ("city", "cities"), ("class", "classes"), ("movie", "movies")),
        *(("child", "children"), ("bus", "buses"), ("place to stay", "places to stay")),
    ],
)
def test_number(one, many):
    assert (plural(one), singular(many), singular(one)) == (many, one, one)


@pytest.mark.parametrize("forms", ["price prices priced pricing", "swim swimming", "city cities"])
def test_forms_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_a_title_ends_no_sentence():
    assert sentences("Dr. Li is free. Shall I book?") == ["Dr. Li is free.", "Shall I book?"]


def test_measures():
    found = [measure(word) for word in ("Kilos", "£", "sq. ft", "bed")]
    assert found == [("kg", "weight"), ("GBP", "money"), ("sq ft", "area"), None]


@pytest.mark.parametrize(
    ("number", "unit", "to_unit", "expected"),
    [
        (500, "g", "kg", 0.5),
        (1, "mile", "m", 1609.344),
        (10, "pounds", "kg", 4.5359237),
        (5, "quid", "£", 5),
        (5, "$", "£", None),
        (5, "kg", "km", None),
        (5, "bed", "bed", None),
    ],
)
def test_conversion(number, unit, to_unit, expected):
    assert convert(number, unit, to_unit) == expected
