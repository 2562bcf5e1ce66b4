import json

import pytest

from slotwise.core.errors import ProjectError
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import import_corpus, read_corpus
from tests.research.corpora.invented import write_files
from tests.toy import SHARED_DATA


def examples(form, source):
    corpus = read_corpus(form, source, Options())
    return {
        split: [(turn.user, turn.intent, turn.domain) for one in some for turn in one.turns]
        for split, some in corpus.splits.items()
    }


def test_snips_mends_encoded_surrogates_and_keeps_accents(tmp_path):
    def pieces(intent, *texts):
        return {intent: [{"data": [{"text": text} for text in texts]}]}

    files = {
        "AddToPlaylist/train_AddToPlaylist_full.json": pieces("AddToPlaylist", "Add ", " it\n"),
        "AddToPlaylist/train_AddToPlaylist.json": pieces("AddToPlaylist", "A subset"),
        "PlayMusic/validate_PlayMusic.json": pieces("PlayMusic", "Play"),
    }
    broken = write_files(tmp_path, files) / "PlayMusic/train_PlayMusic_full.json"
    text = json.dumps(pieces("PlayMusic", "Café ", "\ud83c\udfb5"), ensure_ascii=False)
    broken.write_bytes(text.encode("utf-8", "surrogatepass"))
    for source in (tmp_path, broken):
        assert examples("snips", source) == {
            "train": [("Add it", "add_to_playlist", None), ("Café 🎵", "play_music", None)],
            "dev": [("Play", "play_music", None)],
        }


def test_clinc_has_domains_only_with_their_file(tmp_path):
    lists = {"train": [["set a timer", "timer"]], "val": [], "test": [], "oos_val": [["?", "oos"]]}
    source = write_files(tmp_path / "clinc", {"data_full.json": lists})
    assert examples("clinc", source) == {"train": [("set a timer", "timer", None)]}
    assert read_corpus("clinc", source, Options()).left_out == {"out_of_scope_examples": 1}
    write_files(source, {"domains.json": {"utility": ["timer"]}})
    project = import_corpus("clinc", source / "domains.json", tmp_path / "project", {})
    assert project.dialogues("train")[0].turns[0].domain == "utility"


ATIS = {
    "atis/train/seq.in": "flights to oslo\r\nflights and fares\r\n\r\n",
    "atis/train/label": "atis_flight\r\natis_flight#atis_airfare",
    "atis/valid/seq.in": "any meals\n",
    "atis/valid/label": "atis_meal\n",
    "snips/train/seq.in": "play it\n",
    "snips/train/label": "PlayMusic\n",
}


@pytest.mark.parametrize("source", ["", "atis", "atis/train/seq.in"])
def test_atis_keeps_a_joined_label_whole(tmp_path, source):
    assert examples("atis", write_files(tmp_path, ATIS) / source) == {
        "train": [
            ("flights to oslo", "flight", "air_travel"),
            ("flights and fares", "flight_and_airfare", "air_travel"),
        ],
        "dev": [("any meals", "meal", "air_travel")],
    }


@pytest.mark.parametrize(
    ("labels", "message"),
    [("atis_flight\n", "label: 1 labels for 2 lines"), ("\natis_flight", "label:1: .* is empty")],
)
def test_atis_refuses_labels_out_of_step(tmp_path, labels, message):
    with pytest.raises(ProjectError, match=message):
        examples("atis", write_files(tmp_path, ATIS | {"atis/train/label": labels}))


@pytest.mark.skipif(not SHARED_DATA.exists(), reason="needs the shared data")
@pytest.mark.parametrize(
    ("form", "source", "sizes", "intents"),
    [
        ("snips", "snips.zip", [13784, 700], 7),
        ("clinc", "clinc150.zip", [15000, 3000, 4500], 150),
        ("atis", "atis.zip", [4478, 500, 893], 26),
    ],
)
def test_the_real_corpora(form, source, sizes, intents):
    corpus = read_corpus(form, SHARED_DATA / source, Options())
    assert [len(some) for some in corpus.splits.values()] == sizes
    assert len(corpus.schema.intents) == intents
