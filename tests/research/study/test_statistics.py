import pytest

from slotwise.research.study.statistics import fleiss_kappa, sign_test

# Fleiss (1971), table 1: how many of six psychiatrists gave each of 30 patients each diagnosis.
DIAGNOSES = """
00060 03003 01401 00006 03030 20400 00402 20310 20040 00006 10050 11040 03300 10050 02031
00501 30012 51000 02040 10203 00006 01050 02013 20040 10041 05010 40002 02040 10500 00006
"""


def ratings(counts):
    return [category for category, count in enumerate(counts) for _ in range(int(count))]


def test_kappa_of_the_published_diagnoses():
    patients = [ratings(row) for row in DIAGNOSES.split()]
    assert [sum(one.count(c) for one in patients) for c in range(5)] == [26, 26, 30, 55, 43]
    assert fleiss_kappa(patients) == pytest.approx(0.430, abs=0.0005)


@pytest.mark.parametrize(
    ("items", "kappa"),
    [
        ([[0, 0], [2, 2]], 1),
        ([[0, 2], [2, 0]], -1),
        ([[2, 2], [2, 2]], None),
        ([[0], [2]], None),
        ([], None),
    ],
)
def test_kappa_at_its_edges(items, kappa):
    assert fleiss_kappa(items) == kappa


@pytest.mark.parametrize(
    ("wins", "losses", "ties", "p"),
    [
        (8, 2, 0, 2 * 56 / 1024),
        (1, 9, 40, 2 * 11 / 1024),
        (15, 5, 0, 0.0414),
        (14, 6, 0, 0.1153),
        (5, 5, 0, 1),
        (0, 0, 3, 1),
    ],
)
def test_sign_test_follows_the_binomial_table(wins, losses, ties, p):
    found = sign_test([(2, 1)] * wins + [(0, 2)] * losses + [(1, 1)] * ties)
    assert found == (wins, losses, ties, pytest.approx(p, abs=0.00005))
