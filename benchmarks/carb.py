"""Score the built-in triple extractor on CaRB (Bhardwaj, Aggarwal and Mausam, 2019).

    python benchmarks/carb.py CARB [--split dev|test]

CARB is a zip or a folder with `dev.txt`, `test.txt` and `gold/`, from dair-iitd/CaRB.

The scoring is CaRB's default. Tuples are made binary, and compared part by part on the words that
they share. Recall gives each gold tuple its best extraction. Precision pairs them one to one,
best first. Sentences without gold are ignored.

One difference: CaRB reports the best F1 over confidence thresholds. This extractor has no
confidences, so every extraction counts, which can only lower the figure.
"""

import argparse
import string
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from slotwise.core.errors import SlotwiseError
from slotwise.importers.source import Source
from slotwise.research.pretraining.text.parse_extractor import ParseExtractor
from slotwise.research.pretraining.text.triples import Triple

FORMS_OF_BE = {"be", "is", "am", "are", "was", "were", "been", "being"}
REPORTING_VERBS = ("said", "told", "added", "adds", "says")
BRACKET_ESCAPES = ("-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-")


class Gold(NamedTuple):
    relation: str
    arguments: tuple[str, ...]


class Match(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


def sentence_key(sentence: str) -> str:
    for escape in BRACKET_ESCAPES:
        sentence = sentence.replace(escape, "")
    return sentence.translate(str.maketrans("", "", string.punctuation + " "))


def read_gold(text: str) -> dict[str, list[Gold]]:
    """The tuples of each sentence's key. An argument marked "C: " is context, and not scored."""
    by_sentence: dict[str, list[Gold]] = {}
    for line in filter(str.strip, text.split("\n")):
        sentence, relation, *arguments = line.strip().split("\t")
        scored = tuple(argument.strip() for argument in arguments if "C: " not in argument)
        by_sentence.setdefault(sentence.strip(), []).append(Gold(relation.strip(), scored))
    return {sentence_key(sentence): tuples for sentence, tuples in by_sentence.items()}


def match(gold: Gold, found: Triple) -> Match:
    """Where the gold relation reports speech, the arguments may be either way round."""
    orders = [(found.subject, found.object)]
    if any(verb in gold.relation for verb in REPORTING_VERBS):
        orders.append((found.object, found.subject))
    return max(match_in_order(gold, found.relation, arguments) for arguments in orders)


def match_in_order(gold: Gold, relation: str, arguments: Sequence[str]) -> Match:
    wanted, given = Counter(gold.relation.split()), Counter(relation.split())
    shared = (wanted & given).total()
    if (given - wanted)["be"] and FORMS_OF_BE & wanted.keys():
        shared += 1
    if not shared:
        return Match(0, 0)
    wanted_words, given_words = wanted.total(), given.total()
    binary = [*gold.arguments[:1], *([" ".join(gold.arguments[1:])] if gold.arguments[1:] else [])]
    # An argument that the gold tuple lacks costs nothing.
    for gold_argument, argument in zip(binary, arguments, strict=False):
        wanted, given = Counter(gold_argument.split()), Counter(argument.split())
        shared += (wanted & given).total()
        wanted_words += wanted.total()
        given_words += given.total()
    return Match(shared / given_words, shared / wanted_words)


def paired_precision(matches: Sequence[Sequence[Match]]) -> float:
    """The sum over one-to-one pairs of a gold tuple (a row) and an extraction (a column)."""
    cells = [
        (one.precision, row, column)
        for row, line in enumerate(matches)
        for column, one in enumerate(line)
    ]
    total, rows, columns = 0.0, set(), set()
    for precision, row, column in sorted(cells, key=lambda cell: -cell[0]):
        if row not in rows and column not in columns:
            total += precision
            rows.add(row)
            columns.add(column)
    return total


def score(
    gold: Mapping[str, Sequence[Gold]], extractions: Iterable[tuple[str, Sequence[Triple]]]
) -> Match:
    by_key = {sentence_key(sentence): triples for sentence, triples in extractions}
    precision = recall = 0.0
    for key, tuples in gold.items():
        matches = [[match(one, found) for found in by_key.get(key, [])] for one in tuples]
        precision += paired_precision(matches)
        recall += sum(max((one.recall for one in line), default=0) for line in matches)
    extracted = sum(len(by_key.get(key, [])) for key in gold)
    return Match(precision / (extracted or 1), recall / sum(map(len, gold.values())))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("carb", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    options = parser.parse_args()

    try:
        source = Source(options.carb)
        gold = read_gold(source.text(f"gold/{options.split}.tsv"))
        lines = source.text(f"{options.split}.txt").split("\n")
        sentences = [line.strip() for line in lines if line.strip()]
        found = ParseExtractor().extract(sentences)
    except SlotwiseError as error:
        parser.exit(2, f"{error}\n")
    result = score(gold, zip(sentences, found, strict=True))
    print("| Split | Sentences with gold | Extractions | Precision | Recall | F1 |")
    print("|---|---|---|---|---|---|")
    figures = " | ".join(f"{100 * figure:.1f}" for figure in (*result, result.f1))
    print(f"| {options.split} | {len(gold)} | {sum(map(len, found)):,} | {figures} |")


if __name__ == "__main__":
    main()
