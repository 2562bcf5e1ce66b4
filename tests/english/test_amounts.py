import pytest

from slotwise.english.bounds import bound_after_heading
from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a bike under twenty-five pounds", "under 25 GBP"),
        ("a bike under 10 kg", "under 10 kg"),
        ("price exceeding 150", "over 150 money"),
        ("cheaper than £85", "under 85 GBP"),
        ("cheaper than 85", "under 85 money"),
        ("a cabin less than 100 miles from Leeds", "under 100 mile"),
        ("I don't want to pay more than a hundred and fifty quid a night", "at_most 150 GBP"),
        ("nothing over £200", "at_most 200 GBP"),
        ("no more than 2k", "at_most 2000"),
        ("not under 3 stars", "at_least 3 star"),
        ("I don't need a sauna under 90", "under 90"),
        ("my budget is 500", "at_most 500 money"),
        ("$1.5k max", "at_most 1500 USD"),
        ("50 or less", "at_most 50"),
        ("<= 40", "at_most 40"),
        ("3+ doors", "at_least 3 door"),
        ("three or more doors", "at_least 3 door"),
        ("3 doors or more", "at_least 3 door"),
        ("4* or better", "at_least 4 star"),
        ("rating of at least 4/5", "at_least 4"),
        ("between 1 and 2k", "between 1000 2000"),
        ("£50-£80", "between 50 80 GBP"),
        ("500 g to 2 kg", "between 0.5 2 kg"),
        ("2, 3 or 4 beds", "any_of 2 3 4 bed"),
        ("under 500 and 3 doors", "under 500; 3 door"),
        ("under two fifty", "under 250"),
        ("nine pounds fifty", "9.5 GBP"),
        ("two and a half kilos", "2.5 kg"),
        ("four point five stars", "4.5 star"),
        ("two thousand three hundred and five", "2305"),
        ("a couple of hundred euros", "200 EUR"),
        ("under a grand", "under 1000"),
        ("1 200 euros", "1200 EUR"),
        ("9,50 €", "9.5 EUR"),
        ("under 50,000 miles", "under 50000 mile"),
        ("weighing less than 20 pounds", "under 20 lb"),
        ("27.5in wheels", "27.5 inch"),
        ("16GB and 2 TB", "16 GB; 2 TB"),
        ("2019 or newer", "at_least 2019"),
        ("after 2015", "over 2015"),
        ("£80 per night for 2 nights", "80 GBP; for 2 nights"),
        ("a couple of bikes", "2 bike"),
        ("half a dozen", "6"),
        ("a one bedroom flat", "1 bedroom"),
        ("just one", "1"),
        ("-5 degrees", "-5 degree"),
        ("the cheap one", ""),
        ("one with a sauna", ""),
        ("do you have one?", ""),
        ("can you recommend one for me", ""),
        ("someone at the grand hotel", ""),
        ("the 3rd floor", ""),
        ("see https://example.org/12", ""),
    ],
)
def test_amounts(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("after_the_number", "op"),
    [
        (" of ram tops", "at_most"),
        (" of memory or more, please", "at_least"),
        (" of memory and more storage", None),
        (" of memory", None),
    ],
)
def test_a_bound_may_follow_the_heading(after_the_number, op):
    assert bound_after_heading(after_the_number) == op
