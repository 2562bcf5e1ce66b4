import pytest

from slotwise.english.negation import polarity
from tests.english.reading import marked

REFUSED = """
I don't want a cabin by the [lake]
I can't ride a [road bike]
meadow rather than [forest]
not [red]
no [sauna] please
not red or [blue]
no dogs, cats or [birds]
anything but [thai]
any colour except [red]
one without a [sauna]
a non-[smoking] room
I'm not interested in [museums]
I'd rather not be near the [lake]
I'm allergic to [nuts]
nothing [spicy]
the less [expensive] the better
[thai] is out
[red] won't do
I don't think I want [thai]
one that isn't [red]
no, not the [lake]
"""
UNNEEDED = """
I don't need a [sauna]
it doesn't have to be [cheap]
no need for [parking]
I don't care about the [colour]
[parking] isn't necessary
the [price] doesn't matter to me
with or without a [sauna]
[wifi] is optional
I don't mind if it has [stairs]
"""
WANTED = """
why don't we try [thai]
[meadow] rather than forest
not red but [blue]
anything similar but [blue]
not red, [blue]
no, [italian]
no I want [italian]
no sauna and a [hot tub]
no sauna with [parking]
I don't need a sauna, just [parking]
I don't like red. [Blue] please
I don't know, maybe [thai]
why not [thai]
don't you have a [red] one
I wouldn't mind [thai]
I can't live without [wifi]
I don't want one without a [sauna]
no more than 100 with a [sauna]
nothing over 100 by the [lake]
I don't want to pay more than 100 for a [lodge]
[thai] food, price doesn't matter
[thai] and I don't care about the price
a [cheap] one that doesn't need parking
I've never tried [thai] and would love to
I haven't been to the [lake] before
not sure, something [cheap]
I'm not sure where in the [south] I will be
I do not know any [thai] places
at least [cheap]
more or less [central]
less noise by the [lake]
I can't find a [cheap] one
if there isn't a table on [Sunday], Monday will do
I can't leave until after [09:30]
it doesn't need wifi and should be [cheap]
I don't have a car so near the [station]
"""


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (line, expected)
        for expected, lines in (("refused", REFUSED), ("unneeded", UNNEEDED), ("wanted", WANTED))
        for line in lines.strip().splitlines()
    ],
)
def test_polarity(line, expected):
    assert polarity(*marked(line)) == expected


def test_not_used_refuses_what_is_used():
    text = "new please, not used"
    assert polarity(text, text.index("used"), len(text)) == "refused"
