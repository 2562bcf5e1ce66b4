import shutil
from collections import Counter
from pathlib import Path

import pytest

from slotwise.core.errors import ProjectError
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import import_corpus, read_corpus
from tests.research.corpora.invented import write_files

DATA = Path(__file__).parents[4] / "shared" / "data" / "banking77"
ROWS = [f"Where is card {n}?,card_arrival" for n in range(20)]
ROWS += [f"Undo payment {n},reverted_card_payment?" for n in range(10)]
TEST = 'text,category\n"\nIt said ""no"",\ntwice",Refund_not_showing_up\n'


def files(rows=ROWS):
    return {"data/train.csv": "\n".join(["text,category", *rows]), "data/test.csv": TEST}


def test_a_zip_is_read_with_a_tenth_of_each_intent_as_dev(tmp_path):
    archive = shutil.make_archive(tmp_path / "b", "zip", write_files(tmp_path / "b", files()))
    project = import_corpus("banking77", Path(archive), tmp_path / "project", {})
    assert len(project.dialogues("train")) == 27
    assert Counter(one.turns[0].intent for one in project.dialogues("dev")) == {
        "card_arrival": 2,
        "reverted_card_payment?": 1,
    }
    (turn,) = project.dialogues("test")[0].turns
    assert (turn.user, turn.intent) == ('It said "no", twice', "Refund_not_showing_up")


def test_dev_does_not_depend_on_the_order_of_rows(tmp_path):
    def dev(name, rows):
        corpus = read_corpus("banking77", write_files(tmp_path / name, files(rows)), Options())
        return {one.turns[0].user for one in corpus.splits["dev"]}

    assert dev("one", ROWS) == dev("other", ROWS[::-1])


def test_a_row_without_a_label_is_named(tmp_path):
    with pytest.raises(ProjectError, match=r"train.csv:3: the label is empty"):
        read_corpus("banking77", write_files(tmp_path, files([ROWS[0], "Hello,"])), Options())


@pytest.mark.skipif(not DATA.exists(), reason="needs the shared data")
def test_the_real_corpus():
    corpus = read_corpus("banking77", DATA, Options())
    assert [len(some) for some in corpus.splits.values()] == [9000, 1003, 3080]
    assert len({one.turns[0].intent for one in corpus.splits["dev"]}) == 77
    assert len(corpus.schema.intents) == 77
