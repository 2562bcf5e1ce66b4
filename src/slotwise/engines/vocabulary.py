"""Text to tokens and back, and the tokens that the output head holds."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from slotwise.model_folder.card import TokenLayout

MOST_SOURCE_TOKENS = 512


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, layout: TokenLayout) -> None:
        self.layout = layout
        self._tokenizer = tokenizer
        # A user who types "</s>" has typed four characters.
        tokenizer.encode_special_tokens = True
        tokenizer.no_padding()
        tokenizer.no_truncation()
        added = tokenizer.get_added_tokens_decoder()
        self._special = {token_id for token_id, token in added.items() if token.special}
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
        room = MOST_SOURCE_TOKENS - len(layout.source_start) - 1
        return [*layout.source_start, *self.encode(text)[-room:], layout.end]

    def opening(self, prefix: str) -> list[int]:
        """What the decoder reads before it writes."""
        return [*self.layout.decoder_start, *self.encode(prefix)]

    def copyable(self, source: Sequence[int]) -> list[int]:
        """The tokens that `source` adds to the head, so that any word of it can be written."""
        return sorted(set(source) - self._head - self._special)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def piece(self, token: int) -> str:
        """The characters that `token` adds to a text, with its leading space."""
        if token not in self._pieces:
            self._pieces[token] = self._tokenizer.decode([*self._anchor, token]).lstrip()[1:]
        return self._pieces[token]
