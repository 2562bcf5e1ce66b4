import pytest

from slotwise.engines.drafts import Drafts

END = 1
LEARNT = Drafts.learn([[10, 20, 30, 40, END]] * 9 + [[11, 20, 50, END]] * 5 + [[12, 77, 78]] * 2)


@pytest.mark.parametrize(
    ("tokens", "source", "most", "line"),
    [
        ([10], [], 9, [10, 20, 30, 40]),
        ([10], [], 3, [10, 20, 30]),
        ([11], [], 9, [11, 20, 50]),
        ([99, 20], [], 9, [99, 20, 30, 40]),
        ([99], [], 9, [99]),
        ([5, 6], [6, 9, 5, 6, 7, 8, END], 9, [5, 6, 7, 8]),
        ([10, 20, 30], [], 2, [10, 20, 30]),
    ],
)
def test_a_draft_follows_the_longest_context_or_the_source(tokens, source, most, line):
    assert LEARNT.extend(tokens, source, {END}, most) == line


def test_a_draft_ends_once_it_is_unlikely_to_be_right():
    unsure = Drafts({(n,): (n + 1, 0.6) for n in range(2, 50)})
    assert 2 < len(unsure.extend([2], [], {END}, 40)) < 8


def test_the_file_gives_the_same_guesses_and_no_rare_words(tmp_path):
    LEARNT.write(tmp_path / "drafts.json")
    assert Drafts.read(tmp_path / "drafts.json") == LEARNT
    assert "77" not in (tmp_path / "drafts.json").read_text()
