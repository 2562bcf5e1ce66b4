"""One request while it is decoded, and the choice of its next token.

A grammar is a regular expression. At each step the likeliest token is taken that leaves the text
a possible start of a match, and the end token only once the text is a whole match.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
import regex

from slotwise.engines.decoding import Decode, Floats, Memory, Output
from slotwise.engines.vocabulary import Vocabulary


class Row:
    def __init__(self, request: Decode, memory: Memory, vocabulary: Vocabulary) -> None:
        self.request = request
        self.memory = memory
        self.tokens = vocabulary.opening(request.prefix)
        self.ends = {vocabulary.layout.end, vocabulary.closing(request.stop)}
        self.ranking: tuple[tuple[str, float], ...] = ()
        self._vocabulary = vocabulary
        self._written: list[int] = []
        self._text = ""
        self._is_whole = False

    def output(self) -> Output:
        if self.ranking:
            return Output(self.ranking[0][0], True, self.ranking)
        return Output(self._vocabulary.decode(self._written), self._is_whole)

    def follow(self, line: Sequence[int], logits: Floats) -> bool:
        """Write for as long as `line` guessed what is written. False once the row has ended.

        `logits` are those after each of the line's last tokens.
        """
        for length in range(len(self.tokens), len(line) + 1):
            if not self._write(logits[length - len(line) - 1]):
                return False
            if length < len(line) and line[length] != self.tokens[-1]:
                break
        return True

    def _write(self, logits: Floats) -> bool:
        request, piece = self.request, self._vocabulary.piece
        allowed = (
            token
            for token in self._by_likelihood(logits)
            if self._allows(None if token in self.ends else piece(token))
        )
        token = next(islice(allowed, 0 if self._written else request.alternative, None), None)
        if token is None or token in self.ends:
            self._is_whole = token is not None
            return False
        self.tokens.append(token)
        self._written.append(token)
        self._text += piece(token)
        return len(self._written) < request.max_tokens

    def _by_likelihood(self, logits: Floats) -> Iterator[int]:
        head, copyable = self._vocabulary.layout.head, self.memory.copyable
        logits = logits[: len(head) + len(copyable)]
        if self.request.end_penalty:
            logits = logits.copy()
            logits[head.index(self._vocabulary.layout.end)] -= self.request.end_penalty

        def token(column: int) -> int:
            return head[column] if column < len(head) else copyable[column - len(head)]

        # The best token is nearly always allowed, and finding it needs no sort.
        yield token(int(logits.argmax()))
        yield from map(token, np.argsort(-logits, kind="stable")[1:].tolist())

    def _allows(self, piece: str | None) -> bool:
        """Whether the text may go on with `piece`, or for `None` end here."""
        if self.request.grammar is None:
            return True
        grammar = _compiled(self.request.grammar)
        if piece is None:
            return bool(grammar.fullmatch(self._text))
        return bool(piece and grammar.fullmatch(self._text + piece, partial=True))


@lru_cache(maxsize=256)
def _compiled(grammar: str) -> regex.Pattern[str]:
    return regex.compile(f" ?(?:{grammar})")
