"""Guesses at a model's next tokens, from the texts that it learnt and from its input.

The model checks several guesses in one pass, and only what it would have written anyway stays.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from slotwise.files import write_text

DRAFTS_FILE = "drafts.json"

Context = tuple[int, ...]
Guess = tuple[int, float]
"""A token, and the chance that it is right."""

_LONGEST_CONTEXT = 10
_LEAST_COUNT = 3  # what is rarer is noise, or somebody's own words
_LEAST_CHANCE = 0.1  # about what a further token costs beside a further pass
_NOTABLE_CHANGE = 0.1
_COPY_CHANCES = (0.0, 0.2, 0.5, 0.7)
"""By how many of the last tokens stand in the source too."""
_NO_GUESS = (0, 0.0)


@dataclass(frozen=True)
class Drafts:
    guesses: Mapping[Context, Guess]

    @classmethod
    def learn(cls, outputs: Iterable[Sequence[int]]) -> Self:
        """Keep a longer context only where it changes the guess of the shorter."""
        guesses: dict[Context, Guess] = {}
        places = [(one, at) for one in map(tuple, outputs) for at in range(1, len(one))]
        for length in range(1, _LONGEST_CONTEXT + 1):
            followers: defaultdict[Context, Counter[int]] = defaultdict(Counter)
            for tokens, at in places:
                followers[tokens[at - length : at]][tokens[at]] += 1
            common = set()
            for context, counts in followers.items():
                ((token, count),) = counts.most_common(1)
                if count >= _LEAST_COUNT:
                    common.add(context)
                    chance = round(count / (counts.total() + 1), 2)
                    shorter = _longest_match(guesses, context)
                    if token != shorter[0] or abs(chance - shorter[1]) > _NOTABLE_CHANGE:
                        guesses[context] = (token, chance)
            places = [(t, at) for t, at in places if at > length and t[at - length : at] in common]
        return cls(guesses)

    @classmethod
    def read(cls, path: Path) -> Self:
        entries = json.loads(path.read_bytes())
        return cls({tuple(context): (token, chance) for context, token, chance in entries})

    def write(self, path: Path) -> None:
        entries = [(context, *guess) for context, guess in self.guesses.items()]
        write_text(path, json.dumps(entries, separators=(",", ":")))

    def extend(
        self, tokens: Sequence[int], source: Sequence[int], ends: Container[int], most: int
    ) -> list[int]:
        """`tokens` and then guesses while they are worth checking, up to `most` in all."""
        line, all_right = list(tokens), 1.0
        while len(line) < most:
            learnt = _longest_match(self.guesses, tuple(line[-_LONGEST_CONTEXT:]))
            token, chance = max(learnt, _copied(line, source), key=lambda guess: guess[1])
            all_right *= chance
            if token in ends or all_right < _LEAST_CHANCE:
                break
            line.append(token)
        return line


def _longest_match(guesses: Mapping[Context, Guess], context: Context) -> Guess:
    for start in range(len(context)):
        if guess := guesses.get(context[start:]):
            return guess
    return _NO_GUESS


def _copied(line: Sequence[int], source: Sequence[int]) -> Guess:
    """What follows the line's end where the source has it. The latest place wins a tie."""
    best, last = _NO_GUESS, line[-1]
    for at in [at for at, token in enumerate(source[:-1]) if token == last]:
        length, longest = 1, min(len(_COPY_CHANCES) - 1, len(line), at + 1)
        while length < longest and source[at - length] == line[-1 - length]:
            length += 1
        if _COPY_CHANCES[length] >= best[1]:
            best = (source[at + 1], _COPY_CHANCES[length])
    return best
