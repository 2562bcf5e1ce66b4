"""The four filters of OPAL (section 3), which leave a sentence at most two short triples."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from slotwise.research.pretraining.text.stopwords import content_words
from slotwise.research.pretraining.text.triples import Triple

MOST_WORDS = 4
MOST_TRIPLES = 2
FILTERS = {
    "only_stopwords": "a part is empty without its stopwords",
    "too_many_words": f"a part has more than {MOST_WORDS} words",
    "same_subject_and_relation": "same subject and relation as another",
    "over_two_a_sentence": f"more than {MOST_TRIPLES} in a sentence",
}


def filter_triples(
    sentence: str, triples: Sequence[Triple], random: Random
) -> tuple[list[Triple], Counter[str]]:
    """The triples left, in the order of `sentence`, and how many each of `FILTERS` removed."""
    stripped = (Triple(*(" ".join(content_words(part)) for part in one)) for one in triples)
    whole = [triple for triple in stripped if all(triple)]
    short = [one for one in whole if all(len(part.split()) <= MOST_WORDS for part in one)]
    alike: dict[tuple[str, str], list[Triple]] = {}
    for triple in short:
        alike.setdefault(subject_and_relation(triple), []).append(triple)
    distinct = [random.choice(group) for group in alike.values()]
    kept = random.sample(distinct, min(len(distinct), MOST_TRIPLES))

    stages = (triples, whole, short, distinct, kept)
    removed = {name: len(stages[at]) - len(stages[at + 1]) for at, name in enumerate(FILTERS)}
    return sorted(kept, key=lambda triple: _places(triple, sentence)), Counter(removed)


def subject_and_relation(triple: Triple) -> tuple[str, str]:
    return triple.subject.casefold(), triple.relation.casefold()


def _places(triple: Triple, sentence: str) -> list[int]:
    """Where each part starts. A tool's files list triples by confidence, not by place."""
    return [sentence.lower().find(part.split()[0].lower()) for part in triple]
