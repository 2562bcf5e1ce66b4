import json
from random import Random

import pytest

from slotwise.research.pretraining.text.documents import Document
from slotwise.research.pretraining.text.extractors import sentences
from slotwise.research.pretraining.text.filters import filter_triples
from slotwise.research.pretraining.text.passages import MOST_WORDS, Triple, passages
from slotwise.research.pretraining.text.statistics import lines, summary
from slotwise.research.pretraining.text.stopwords import content_words, pronoun


class FirstWords:
    """Reads "Mill1 grinds wheat ..." as one triple."""

    def __init__(self):
        self.asked = []

    def extract(self, sentences):
        self.asked += sentences
        split = (sentence.split() for sentence in sentences)
        return [[Triple(*words[:3])] if len(words) > 2 else [] for words in split]


def mills(count, padding=0):
    return [f"Mill{number} grinds wheat{' again' * padding}." for number in range(count)]


@pytest.mark.parametrize(
    ("text", "content", "its_pronoun"),
    [
        ("the Queen 's `` Police Medal ''", "Queen Police Medal", None),
        ("did n't open in", "not open", None),
        ("to the US in May", "US May", None),
        ("after World War I", "World War I", None),
        ("John D. Reed's firm.", "John D. Reed firm", None),
        ("her mill", "mill", None),
        ("has been", "", None),
        ("I", "", "i"),
        ("to Them", "", "them"),
    ],
)
def test_stopwords_and_pronouns(text, content, its_pronoun):
    assert (" ".join(content_words(text)), pronoun(text)) == (content, its_pronoun)


def test_each_filter_counts_what_it_removes():
    sentence = "Ada, a baker, sold salt and lime, kept bees, and owned the old red brick corn mill."
    triples = [
        Triple("Ada", "owned", "the old red brick mill"),
        Triple("Ada", "kept", "bees"),
        Triple("Ada", "is", "a baker"),
        Triple("She", "kept", "bees"),
        Triple("Ada", "owned", "the old red brick corn mill"),
        Triple("Ada", "sold", "salt"),
        Triple("ada", "has sold", "lime"),
    ]
    outcomes = set()
    for seed in range(40):
        kept, removed = filter_triples(sentence, triples, Random(seed))
        assert list(removed.values()) == [2, 1, 1, 1]
        outcomes.add(tuple(triple.object for triple in kept))
    assert outcomes == {
        ("salt", "bees"),
        ("lime", "bees"),
        ("salt", "old red brick mill"),
        ("lime", "old red brick mill"),
        ("bees", "old red brick mill"),
    }


@pytest.mark.parametrize("padding", [0, 40])
def test_contexts_tile_a_document_and_the_next_text_follows_each(padding):
    text = " ".join(mills(60, padding))
    made, _ = passages([Document("d", text)], FirstWords(), seed=0)
    assert " ".join([*(one.context for one in made), mills(60, padding)[-1]]) == text
    assert {one.next_text.count(".") for one in made} == {1, 2}
    for one in made:
        assert f"{one.context} {one.next_text}" in text
        assert len(one.context.split()) <= MOST_WORDS
        subjects = [word for word in one.context.split() if word.startswith("Mill")]
        assert [triple.subject for triple in one.triples] == subjects


def test_passages_depend_on_the_seed_and_not_on_other_documents():
    first, second = (Document(name, " ".join(mills(40))) for name in "ab")
    alone, _ = passages([second], FirstWords(), seed=1)
    together, _ = passages([first, second], FirstWords(), seed=1)
    assert [one for one in together if one.document == "b"] == alone
    assert passages([second], FirstWords(), seed=2)[0] != alone


def test_a_subject_and_relation_occur_once_in_a_passage():
    text = "Ada sold salt. Ada sold lime. She left."
    (passage,), _ = passages([Document("d", text)], FirstWords(), seed=0)
    assert passage.triples == (("Ada", "sold", "salt"),)


def test_no_passage_spans_a_long_sentence_and_none_is_looked_up():
    documents = [Document("d", " ".join([*mills(2), "So " * 90 + "on.", "Ada sold salt. Oh no."]))]
    extractor = FirstWords()
    made, counts = passages(documents, extractor, seed=0)
    assert [one.next_text for one in made] == ["Mill1 grinds wheat.", "Oh no."]
    assert extractor.asked == list(sentences(documents))
    assert counts["long_sentences"] == 1


def test_statistics_add_up_across_batches():
    texts = ["Ada sold salt. Oh no.", "She sold salt. Ada left them. She sold lime."]
    first, second = (passages([Document("d", text)], FirstWords(), seed=0)[1] for text in texts)
    report = json.loads(json.dumps(summary(first + second)))
    assert report == {
        "documents": 2,
        "sentences": 5,
        "long_sentences": 0,
        "sentences_without_triple": 1,
        "triples": 4,
        "removed": {
            "only_stopwords": 3,
            "too_many_words": 0,
            "same_subject_and_relation": 0,
            "over_two_a_sentence": 0,
        },
        "kept": 1,
        "pronoun_share": 75.0,
        "pronouns": {"she": 66.7, "them": 33.3},
        "passages": 1,
        "passages_without_triple": 1,
    }
    printed = "\n".join(lines(report))
    assert "subject or object: 75.0% (of these: she 66.7%, them 33.3%)" in printed
    assert "filter 1, a part is empty without its stopwords: 3 (75.0%)" in printed
    assert "Triples kept: 0 (0.0%)" in lines(summary({}))
