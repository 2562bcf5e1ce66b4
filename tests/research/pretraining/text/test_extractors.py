import pickle
from importlib.util import find_spec

import pytest

from slotwise.core.errors import SlotwiseError
from slotwise.research.pretraining.text import parse_extractor, triple_index
from slotwise.research.pretraining.text.extractors import choose_extractor

SENTENCE = 'The canal (the "Cut") didn\'t open in 1794.'
TOKENISED = "The canal -LRB- the `` Cut '' -RRB- did n't open in 1794 ."
TRIPLE = ("The canal", "did n't open", "in 1794")
CELLS = "\t".join(TRIPLE)
QUOTED = '"' + SENTENCE.replace('"', '""') + '"'


def extractor_of(folder, content, encoding="utf-8"):
    path = folder / "triples.txt"
    path.write_bytes(content.encode(encoding))
    return choose_extractor([path], folder / "scratch")


@pytest.mark.parametrize(
    "content",
    [
        f"Oh .\n\n{TOKENISED}\n0.93: (The canal; did n't open; in 1794)\n\n" * 2,
        f"{TOKENISED}\t<arg1> The canal </arg1> <rel> did n't open </rel> "
        "<arg2> in 1794 </arg2>\t-0.2\n",
        f"{SENTENCE}\t{CELLS}",
        f"Sentence\tSubject\tRelation\tObject\r\n{QUOTED}\t{CELLS}\r\n\t\t\t\r\n",
        f"score\targ1\trel\targ2\tsentence\n0.9\t{CELLS}\t{SENTENCE}\n",
    ],
    ids=["openie6", "openie6 tagged", "tsv", "spreadsheet", "other columns"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_triples_are_found_however_the_sentence_was_tokenised(tmp_path, content, encoding):
    extractor = pickle.loads(pickle.dumps(extractor_of(tmp_path, content, encoding)))
    assert extractor.extract(["It froze.", SENTENCE]) == [[], [TRIPLE]]


def test_openie6_parts_may_be_empty_or_hold_a_semicolon(tmp_path):
    content = "A ; B froze .\n0.40: (A ; B; froze; )\n0.30: (A; ; B)\n"
    assert extractor_of(tmp_path, content).extract(["A; B froze."]) == [
        [("A ; B", "froze", ""), ("A", "", "B")]
    ]


def test_the_index_is_reused_until_a_file_changes(tmp_path, monkeypatch):
    first = extractor_of(tmp_path, f"{SENTENCE}\t{CELLS}")
    with monkeypatch.context() as patch:
        patch.delattr(triple_index, "_write_index")
        assert choose_extractor([tmp_path / "triples.txt"], tmp_path / "scratch") == first
    changed = extractor_of(tmp_path, f"{SENTENCE}\ta\tb\tc")
    assert changed.extract([SENTENCE]) == [[("a", "b", "c")]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{SENTENCE}\t{CELLS}\n{CELLS}\n", "triples.txt:2: .* found 3 column"),
        (f"{SENTENCE}\t0.9\t{CELLS}\n", "triples.txt:1: .* found 5 column"),
        ("0.93: (a; b; c)\n", "triples.txt:1: a triple with no sentence"),
        ("A .\n0.93: (a; b; c)\n0.50: (a; b", "triples.txt:3: expected a line like"),
        ("sentence\tsubject\trelation\tobject\n", "triples.txt: holds no triple"),
    ],
)
def test_a_bad_triple_file_is_named_and_leaves_no_index(tmp_path, content, message):
    with pytest.raises(SlotwiseError, match=message):
        extractor_of(tmp_path, content)
    assert list((tmp_path / "scratch").iterdir()) == []


@pytest.mark.skipif(not find_spec("spacy"), reason="needs spaCy")
def test_a_missing_model_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setattr(parse_extractor, "find_spec", lambda name: None)
    with pytest.raises(SlotwiseError, match="python -m spacy download en_core_web_sm"):
        choose_extractor([], tmp_path)


@pytest.mark.skipif(not find_spec(parse_extractor.SPACY_MODEL), reason="needs spaCy's model")
def test_the_built_in_extractor(tmp_path):
    extractor = pickle.loads(pickle.dumps(choose_extractor([], tmp_path)))
    assert extractor.extract(["The company built a bridge.", "Hello!"]) == [
        [("The company", "built", "a bridge")],
        [],
    ]
