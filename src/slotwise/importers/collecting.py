"""Gathering a reader's dialogues into a corpus: free ids, a dev split, and a schema."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count

from slotwise.core.dialogue import SPLITS, Dialogue, Turn
from slotwise.importers.messages import Message, paired
from slotwise.importers.observed_schema import Ontology, frequent_values, observed_schema
from slotwise.importers.source import Corpus


class Collector:
    def __init__(self, form: str) -> None:
        self.left_out: Counter[str] = Counter()
        self._form = form
        self._splits: dict[str | None, list[Dialogue]] = {}
        self._mentioned: dict[str, list[tuple[str, str, str]]] = {}
        """By the id of every dialogue, the domain, slot and text of its spans."""

    def add(self, split: str | None, name: object, messages: Sequence[Message]) -> None:
        """`split` is `None` where the owners assign none."""
        if not (turns := tuple(paired(messages, self.left_out))):
            self.left_out["conversations_without_a_user"] += 1
            return
        self._keep(split, name, turns).extend(
            (mention.domain, mention.slot, message.text[mention.start : mention.end])
            for message in messages
            for mention in message.mentions or ()
        )

    def add_example(self, split: str, text: str, intent: str, domain: str | None = None) -> None:
        """An utterance with its intent, as a dialogue of one turn."""
        if not text.strip():
            self.left_out["empty_messages"] += 1
            return
        if not intent:
            raise ValueError("the label is empty")
        turn = Turn(user=" ".join(text.split()), intent=intent, domain=domain)
        self._keep(split, f"{split}-{len(self._splits.get(split, ())) + 1}", (turn,))

    def corpus(self, *, dev_share: float = 0, ontology: Ontology | None = None) -> Corpus:
        """`dev_share` of the dialogues that have no split go to dev, and the others to train."""
        free = self._splits.get(None, [])
        aside = {one.id for one in sorted(free, key=_digest)[: round(dev_share * len(free))]}
        splits = {split: list(self._splits.get(split, ())) for split in SPLITS}
        for dialogue in free:
            splits["dev" if dialogue.id in aside else "train"].append(dialogue)
        values = frequent_values(chain(*(self._mentioned[one.id] for one in splits["train"])))
        dialogues = list(chain(*splits.values()))
        schema = observed_schema(dialogues, [ontology or {}, values] if dialogues else [])
        filled = {split: some for split, some in splits.items() if some}
        return Corpus(schema, filled, left_out=+self.left_out)

    def _keep(
        self, split: str | None, name: object, turns: tuple[Turn, ...]
    ) -> list[tuple[str, str, str]]:
        wanted = f"{self._form}-{name}"
        names: Iterable[str] = chain([wanted], (f"{wanted}~{number}" for number in count(2)))
        free = next(one for one in names if one not in self._mentioned)
        self._splits.setdefault(split, []).append(Dialogue(id=free, turns=turns))
        return self._mentioned.setdefault(free, [])


def _digest(dialogue: Dialogue) -> bytes:
    """Of the user's words, which no seed, version of Python or order of files moves."""
    return hashlib.sha256("\n".join(turn.user for turn in dialogue.turns).encode()).digest()
