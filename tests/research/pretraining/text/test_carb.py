import pytest

from benchmarks.carb import Gold, match, read_gold, score
from slotwise.research.pretraining.text.triples import Triple


@pytest.mark.parametrize(
    ("gold", "found", "expected"),
    [
        (Gold("sold", ("Ada", "salt", "in May")), ("Ada", "sold", "salt"), (1, 3 / 5)),
        (Gold("sold", ("Ada", "salt")), ("Ada", "bought", "salt"), (0, 0)),
        (Gold("sold", ("Ada", "salt")), ("salt", "sold", "Ada"), (1 / 3, 1 / 3)),
        (Gold("said", ("Ada", "no")), ("no", "said", "Ada"), (1, 1)),
        (Gold("was", ("Ada", "ill")), ("ada", "be", "ill ill"), (2 / 4, 2 / 3)),
        (Gold("froze", ("It",)), ("It", "froze", "in May"), (1, 1)),
    ],
)
def test_word_overlap(gold, found, expected):
    assert match(gold, Triple(*found)) == pytest.approx(expected)


def test_precision_pairs_one_to_one_and_recall_takes_the_best():
    gold = read_gold(
        "A b .\tsold\tAda\tsalt\tC: Jo says\nA b .\tsold\tAda\tlime\nC d .\tkept\tJo\tbees\n"
    )
    extractions = [
        ("A b.", [Triple("Ada", "sold", "salt lime")]),
        ("C d.", [Triple("Jo", "kept", "bees"), Triple("Jo", "kept", "hens")]),
        ("No gold.", [Triple("a", "b", "c")]),
    ]
    assert score(gold, extractions) == pytest.approx(((3 / 4 + 1) / 3, 1))
    assert score(gold, extractions[:1]) == pytest.approx((3 / 4, 2 / 3))
