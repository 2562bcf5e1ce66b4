"""Text to tokens and back, and the tokens that the output head holds."""

import re
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from slotwise.model_folder.card import TokenLayout

MOST_SOURCE_TOKENS = 512
_MOST_HISTORY_TOKENS = 900
_MOST_POSITIONS = 1024  # BART has no more
_LETTERS_OR_DIGITS = re.compile(r"[^\W\d_]+|\d+")
_WORD = re.compile(r"[^\W_]+(?:[-'.:][^\W_]+)*")


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, layout: TokenLayout) -> None:
        self.layout = layout
        self._tokenizer = tokenizer
        # A user who types "</s>" has typed four characters.
        tokenizer.encode_special_tokens = True
        tokenizer.no_padding()
        tokenizer.no_truncation()
        added = tokenizer.get_added_tokens_decoder()
        self.special = {token_id for token_id, token in added.items() if token.special}
        self._added = frozenset(added)
        self._head = frozenset(layout.head)
        self._anchor = self.encode("a")
        self._pieces: dict[int, str] = {}

    @classmethod
    def load(cls, path: Path, layout: TokenLayout) -> "Vocabulary":
        return cls(Tokenizer.from_file(str(path)), layout)

    def encode(self, text: str) -> list[int]:
        """Tokens of `text` as it would stand after a space, without markers."""
        if not text:
            return []
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def source(self, text: str) -> list[int]:
        """The encoder's input. Of a long text it keeps the end, which is the newest part."""
        layout = self.layout
        tokens, end = self.encode(text), [layout.end] if layout.ends_source else []
        framing = len(layout.source_start) + len(end)
        if layout.history is None or not set(layout.history) <= set(tokens):
            return [*layout.source_start, *tokens[framing - MOST_SOURCE_TOKENS :], *end]
        first, last = tokens.index(layout.history[0]) + 1, tokens.index(layout.history[1])
        history = tokens[max(first, last - _MOST_HISTORY_TOKENS) : last]
        kept = tokens[:first] + history + tokens[last:]
        excess = max(len(kept) + framing - _MOST_POSITIONS, 0)
        # Half of the history always stays, whatever stands before it.
        cut = min(excess, len(history) // 2)
        kept = kept[:first] + kept[first + cut :]
        return [*layout.source_start, *kept[excess - cut :], *end]

    def closing(self, stop: str | None) -> int:
        """The token that ends an output."""
        return self.encode(stop)[-1] if stop else self.layout.end

    def opening(self, prefix: str) -> list[int]:
        """What the decoder reads before it writes."""
        return [*self.layout.decoder_start, *self.encode(prefix)]

    def copyable(self, source: Sequence[int]) -> list[int]:
        """The tokens that `source` adds to the head, so that any word of it can be written."""
        tokens = set(source)
        if self.layout.copies_words:
            # In "red/blue" or "(red)" a word begins with another token than after a space.
            text = self.decode(source)
            words = {*_WORD.findall(text), *_LETTERS_OR_DIGITS.findall(text)}
            tokens.update(self.encode(" ".join(words.difference(text.split()))))
        return sorted(tokens - self._head - self._added)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def piece(self, token: int) -> str:
        """The characters that `token` adds to a text, with its leading space."""
        if token not in self._pieces:
            self._pieces[token] = self._tokenizer.decode([*self._anchor, token]).lstrip()[1:]
        return self._pieces[token]
