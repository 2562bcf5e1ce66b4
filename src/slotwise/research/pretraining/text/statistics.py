"""What preparation found and removed. Counts add up across workers; shares are made last."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.research.pretraining.text.filters import FILTERS
from slotwise.research.pretraining.text.splitting import MOST_SENTENCE_WORDS
from slotwise.research.pretraining.text.stopwords import pronoun
from slotwise.research.pretraining.text.triples import Triple

_PRONOUN = "pronoun:"
_PRONOUNS_LISTED = 8


def sentence_counts(found: Sequence[Triple], removed: Mapping[str, int]) -> Counter[str]:
    """The counts of one sentence, from its unfiltered triples and what the filters removed."""
    counts = Counter(sentences=1, sentences_without_triple=int(not found), triples=len(found))
    counts.update(removed)
    for triple in found:
        if word := pronoun(triple.subject) or pronoun(triple.object):
            counts[_PRONOUN + word] += 1
    return counts


def summary(counts: Mapping[str, int]) -> dict[str, Any]:
    """Ready for JSON. Shares are in percent; a pronoun's is of the triples that have one."""
    total = Counter(counts)
    pronouns = {
        name.removeprefix(_PRONOUN): count
        for name, count in counts.items()
        if name.startswith(_PRONOUN)
    }
    with_pronoun = sum(pronouns.values())
    commonest = sorted(pronouns, key=lambda word: (-pronouns[word], word))[:_PRONOUNS_LISTED]
    removed = {name: total[name] for name in FILTERS}
    return {
        "documents": total["documents"],
        "sentences": total["sentences"],
        "long_sentences": total["long_sentences"],
        "sentences_without_triple": total["sentences_without_triple"],
        "triples": total["triples"],
        "removed": removed,
        "kept": total["triples"] - sum(removed.values()),
        "pronoun_share": _percent(with_pronoun, total["triples"]),
        "pronouns": {word: _percent(pronouns[word], with_pronoun) for word in commonest},
        "passages": total["passages"],
        "passages_without_triple": total["passages_without_triple"],
    }


def lines(summary: Mapping[str, Any]) -> list[str]:
    def of_triples(count: int) -> str:
        return f"{count:,} ({_percent(count, summary['triples'])}%)"

    pronouns = ", ".join(f"{word} {share}%" for word, share in summary["pronouns"].items())
    return [
        f"Documents: {summary['documents']:,}",
        f"Sentences: {summary['sentences']:,}, {summary['sentences_without_triple']:,} of them "
        f"with no triple; {summary['long_sentences']:,} more skipped as longer than "
        f"{MOST_SENTENCE_WORDS} words",
        f"Triples found: {summary['triples']:,}",
        f"  With a pronoun as subject or object: {summary['pronoun_share']}%"
        + (f" (of these: {pronouns})" if pronouns else ""),
        *(
            f"  Removed by filter {number}, {cause}: {of_triples(summary['removed'][name])}"
            for number, (name, cause) in enumerate(FILTERS.items(), start=1)
        ),
        f"Triples kept: {of_triples(summary['kept'])}",
        f"Passages: {summary['passages']:,}; "
        f"{summary['passages_without_triple']:,} more dropped for having no triple",
    ]


def _percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 1) if whole else 0.0
