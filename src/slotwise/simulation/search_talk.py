"""How a simulated user finds a row in one domain, looks at others, and asks about it."""

from collections.abc import Mapping, Sequence

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Value
from slotwise.core.text import key, locate
from slotwise.core.values import number_text, parse_number
from slotwise.english.words import sentences
from slotwise.simulation import questions, searches, wishes
from slotwise.simulation.goals import wishes_met_by
from slotwise.simulation.phrasebook import Said
from slotwise.simulation.speaker import Response, Speaker, Talk
from slotwise.simulation.speech import Speech, meaning
from slotwise.simulation.subject import Column
from slotwise.tables.table import MATCH_CAP, Row

_MOST_SEARCH_TURNS = 8

Constraints = Mapping[str, Value]


class SearchTalk:
    def __init__(self, speech: Speech, speaker: Speaker) -> None:
        subject = speech.subject
        assert subject.lexicon.table is not None
        self._speech, self._speaker, self._table = speech, speaker, subject.lexicon.table
        self._name_slot = subject.lexicon.domain.name_slot or ""
        self.row = speech.pick(subject.rows)
        """The row that the user has settled on; at first, one that meets the goal."""
        self._goal = wishes_met_by(self.row, self._table, speech)
        name = self.row.values.get(self._name_slot)
        is_unique = name and self._table.count({self._name_slot: name}) == 1
        if name and is_unique and (not self._goal or speaker.chance(0.15)):
            self._goal = {self._name_slot: name}
        self._told: dict[str, Value] = {}

    def find(self) -> Talk:
        speech, speaker = self._speech, self._speaker
        if name := self._goal.get(self._name_slot):
            yield from speaker.insist(
                "name", speech, lambda: speech.say("name", name=self._named(str(name))), self._fits
            )
        else:
            first = dict(list(self._goal.items())[: speech.pick((0, 1, 1, 2, 2, 3))])
            if first and speaker.chance(0.25):  # a wish that the user will think better of
                column = speech.subject.slots[speech.pick(list(first))]
                first[column.name] = self._passing_wish(column)
            yield from self._tell(first, "search")
            for _ in range(_MOST_SEARCH_TURNS):
                if not (news := self._news()):
                    break
                yield from self._tell(*news)
            yield from speaker.repair(
                "search", speech, lambda: self._worded(self._goal, "search"), self._fits
            )
        self._settle()

    def browse(self) -> Talk:
        speech, speaker = self._speech, self._speaker
        has_choice = self._name_slot not in self._goal and self._table.count(self._goal) > 1
        ordered = [one for one in speech.subject.ordered if one.name in self.row.values]
        ordered = [one for one in ordered if self._table.domain.slots[one.name].is_ordered]
        if has_choice and ordered and speaker.chance(0.2):
            yield from self._ask_for_extreme(
                speech.pick(ordered), speech.pick(("lowest", "highest"))
            )
        elif has_choice and self._name_slot and speaker.chance(0.25):
            yield from self._pick_from_a_list()
        elif has_choice and speaker.chance(0.3):
            yield from speaker.insist(
                "another",
                speech,
                lambda: meaning(speech.say("another"), c.Another()),
                lambda response: self._fits(response) and response.rows[0] != self.row.values,
            )
        self._settle()

    def ask(self) -> Talk:
        speech = self._speech
        # A yes or a no cannot be looked for in the text of a reply.
        known = [one for one in speech.subject.columns if one.name in self.row.values]
        known = [one for one in known if one.type != "yesno"]
        for _ in range(speech.pick((0, 1, 1, 2)) if known else 0):
            columns = speech.random.sample(known, min(speech.pick((1, 1, 2)), len(known)))
            yield from self._ask_for(columns)

    def _ask_for(self, columns: Sequence[Column]) -> Talk:
        speech = self._speech

        def question() -> Said:
            if len(columns) == 1:
                return questions.question(speech, columns[0], speech.say("it"))
            return speech.say("ask", slots=questions.headings(speech, columns))

        def is_answered(response: Response) -> bool:
            is_of_this_row = not response.rows or response.rows[0] == self.row.values
            return is_of_this_row and all(self._tells(response, one) for one in columns)

        if not self._speaker.failure:
            yield from self._speaker.insist("facts", speech, question, is_answered)

    def _tells(self, response: Response, column: Column) -> bool:
        cell = self.row.values[column.name]
        if column.type == "list":
            return all(
                locate(item, response.text) for item in self._table.items(self.row, column.name)
            )
        number = parse_number(cell) if column.type in ("number", "price") else None
        forms = [cell] if number is None else [cell, number_text(number)]
        # A date or a value with an owner's phrase is reworded, so the right row must do.
        is_reworded = column.type == "date" or self._table.domain.slots[column.name].phrase
        return any(locate(one, response.text) for one in forms) or bool(
            is_reworded and response.rows
        )

    def _passing_wish(self, column: Column) -> Value:
        if column.type in ("time", "date"):
            return self._goal[column.name]
        if column.type in ("category", "text") and self._speaker.chance(0.3):
            return self._speech.text("coined").lower()
        return wishes.draw(self._speech, column)

    def _news(self) -> tuple[Constraints, str] | None:
        """What to say next and how, or `None` once the system knows all that the user wants."""
        slots, told = self._speech.subject.slots, self._told
        if wrong := [
            slot for slot in self._goal if told.get(slot, self._goal[slot]) != self._goal[slot]
        ]:
            return {wrong[0]: self._goal[wrong[0]]}, "change"
        last = sentences(self._speaker.heard.text)[-1] if not self._speaker.heard.rows else ""
        named = self._speech.subject.lexicon.slots_named(last) if last.endswith("?") else []
        asked = [
            slot for slot in named if slot in slots and slots[slot].is_searched and slot not in told
        ]
        if len(asked) == 1:
            return {asked[0]: self._goal.get(asked[0], DONTCARE)}, "answer"
        untold = [(slot, value) for slot, value in self._goal.items() if slot not in told]
        if untold:
            return dict(untold[: self._speech.pick((1, 1, 2))]), self._speech.pick(
                ("refine", "also")
            )
        if not self._speaker.heard.rows and self._speaker.heard.text.endswith("?"):
            return {}, "indifferent"
        return None

    def _tell(self, some: Constraints, kind: str) -> Talk:
        self._told |= some
        yield from self._speaker.say(self._speech, lambda: self._worded(some, kind))

    def _worded(self, some: Constraints, kind: str) -> Said:
        speech = self._speech
        if name := some.get(self._name_slot):
            return speech.say("name", name=self._named(str(name)))
        wanted = [(speech.subject.slots[slot], value) for slot, value in some.items()]
        if kind == "indifferent":
            return meaning(speech.say("just pick"), c.Another())
        if kind == "answer":
            return wishes.word(speech, wanted[0], "answer")
        if kind != "search":
            return speech.say(kind, what=searches.fragments(speech, wanted))
        if speech.chance(0.25):
            return speech.say(kind, things=searches.things(speech, wanted))
        return speech.say(kind, thing=searches.thing(speech, wanted))

    def _named(self, name: str) -> Said:
        self._speech.names_domain = True
        return meaning(name, c.Name(name))

    def _pick_from_a_list(self) -> Talk:
        speech, speaker = self._speech, self._speaker
        yield from speaker.insist(
            "list",
            speech,
            lambda: meaning(speech.say("list"), c.List()),
            lambda response: self._fits(response) and len(response.rows) > 1,
        )
        if not speaker.failure:
            rows = speaker.heard.rows
            position = speech.random.randint(1, len(rows))
            ordinal = meaning(questions.ordinal(speech, position), c.Choose(position))
            yield from speaker.insist(
                "pick",
                speech,
                lambda: speech.say("pick", ordinal=ordinal),
                lambda response: list(response.rows[:1]) == [rows[position - 1]],
            )

    def _ask_for_extreme(self, column: Column, end: c.End) -> Talk:
        speech, table = self._speech, self._table
        best = table.find(self._goal, limit=1, order=(end, column.name))
        sizes = [table.size(row, column.name) for row in best]

        def wording() -> Said:
            said = speech.say("extreme", **questions.order_fields(speech, column, end))
            return meaning(said, c.Extreme(end, column.name))

        def is_extreme(response: Response) -> bool:
            return any(table.size(row, column.name) in sizes for row in self._matching(response))

        if best:
            yield from self._speaker.insist("lowest or highest", speech, wording, is_extreme)

    def _settle(self) -> None:
        self.row = next(iter(self._matching(self._speaker.heard)), self.row)

    def _fits(self, response: Response) -> bool:
        return bool(self._matching(response))

    def _matching(self, response: Response) -> list[Row]:
        """The table's rows that meet the goal and are the first row shown."""
        if not response.rows:
            return []
        shown, name = response.rows[0], self._name_slot
        named = {name: shown[name]} if key(shown.get(name, "")) else {}
        rows = self._table.find({**named, **self._goal}, limit=MATCH_CAP)
        return [row for row in rows if row.values == shown]
