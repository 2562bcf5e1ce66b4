"""How a simulated user finds a row in one domain, looks at others, and asks about it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from slotwise.core.state import DONTCARE, Comparison, Value
from slotwise.core.text import locate
from slotwise.core.values import magnitude
from slotwise.english.words import sentences
from slotwise.simulation.goals import Stock, invented_word
from slotwise.simulation.phrasebook import Phrasebook
from slotwise.simulation.speaker import Speaker
from slotwise.simulation.voice import Response, Saying, Talk
from slotwise.simulation.wording import Wording
from slotwise.tables.table import MATCH_CAP, Row

_ORDINALS = ("first", "second", "third")
_MOST_SEARCH_TURNS = 8

Constraints = Mapping[str, Value]


class SearchTalk:
    def __init__(
        self, stock: Stock, phrasebook: Phrasebook, speaker: Speaker, is_alone: bool
    ) -> None:
        """`is_alone` says that there is no other domain, so the user need not name this one."""
        self._stock = stock
        self._speaker = speaker
        self._is_alone = is_alone
        self._random = speaker.random
        self._goal = stock.goal(speaker.random)
        self._told: dict[str, Value] = {}
        self._unasked = list(self._goal.requests)
        self._extreme = self._goal.extreme
        self.wording = Wording(stock.lexicon, phrasebook, speaker.random)
        self.row: Mapping[str, str] = {}
        """The row that the user has settled on."""

    def find(self) -> Talk:
        goal, speaker = self._goal, self._speaker
        if name := goal.constraints.get(self._stock.domain.name_slot or ""):
            yield from self._find_by_name(str(name))
        else:
            yield from speaker.say(self._opening())
            for _ in range(_MOST_SEARCH_TURNS):
                saying = self._follow_up()
                if saying is None:
                    break
                yield from speaker.say(saying)
            yield from speaker.repair("search", lambda: self._search(goal.constraints), self._fits)
        self._settle()

    def browse(self) -> Talk:
        speaker, say = self._speaker, self.wording.say
        if self._extreme:
            yield from speaker.insist("lowest or highest", self._ask_for_extreme, self._is_extreme)
        elif self._goal.extreme:
            yield from speaker.repair("lowest or highest", self._ask_for_extreme, self._is_extreme)
        elif self._stock.domain.name_slot not in self._goal.constraints:
            matches = self._stock.table.count(self._goal.constraints)
            if matches > 1 and self._stock.domain.name_slot and speaker.chance(0.25):
                yield from self._pick_from_a_list()
            elif speaker.chance(0.3 if matches > 1 else 0.1):
                yield from speaker.insist(
                    "another",
                    lambda: self._saying(self._led(say("another")), action="another"),
                    lambda r: (
                        self._fits(r) and r.rows[0] != self.row if matches > 1 else not r.rows
                    ),
                )
        self._settle()

    def ask(self) -> Talk:
        speaker, domain = self._speaker, self._stock.domain
        offered = [slot for slot in self._slots_asked() if slot not in domain.tracked]
        if offered and speaker.chance(0.7):
            wanted = offered if speaker.chance(0.8) else []
            word = "yes" if wanted else "no"
            yield from speaker.say(
                self._saying(self.wording.say(word), requests=wanted, action=word)
            )
        while self._unasked and not speaker.failure:
            count = self._random.choice((1, 2, 3, 3))
            slots, self._unasked = self._unasked[:count], self._unasked[count:]
            yield from self._ask_for(slots, by_name=speaker.chance(0.15))

    def come_back(self) -> Talk:
        """Return to this domain after another."""
        slots = [slot for slot in self.row if slot != self._stock.domain.name_slot]
        if slots:
            slot = self._random.choice(slots)
            fields = {"slots": self.wording.slot(slot), "name": f"the {self.wording.noun()}"}
            yield from self._speaker.insist(
                "facts",
                lambda: self._saying(self.wording.say("ask of", **fields), requests=[slot]),
                lambda response: self._tells(response, [slot]),
            )

    def _find_by_name(self, name: str) -> Talk:
        speaker, domain = self._speaker, self._stock.domain
        assert domain.name_slot is not None
        if domain.name_slot in domain.tracked and speaker.chance(0.3):
            lacking = f"{invented_word(self._random)} {invented_word(self._random)}".title()
            text = self.wording.say(
                "name",
                name=f"the {lacking} {self.wording.noun()}" if not self._is_alone else lacking,
            )
            yield from speaker.say(self._saying(text, {domain.name_slot: lacking}))
        self.row = self._stock.table.find({domain.name_slot: name}, limit=1)[0].values
        if self._unasked and speaker.chance(0.4):
            slots, self._unasked = self._unasked, []
            yield from self._ask_for(slots, by_name=True)
        else:
            named = self._goal.constraints
            yield from speaker.insist(
                "name", lambda: self._saying(self.wording.say("name", name=name), named), self._fits
            )

    def _opening(self) -> Saying:
        goal, speaker, random = self._goal, self._speaker, self._random
        count = random.choice((0, 1, 1, 1, 2, 2, 3, 3))
        first = dict(list(goal.constraints.items())[:count])
        if first and speaker.chance(0.4):
            slot = random.choice(list(first))
            first[slot] = self._stock.passing_fancy(slot, random)
        free = [slot for slot in self._stock.searchable if slot not in goal.constraints]
        if free and speaker.chance(0.08):  # wanted at first, and later given up
            slot = random.choice(free)
            first[slot] = self._stock.passing_fancy(slot, random)
        elif free and first and speaker.chance(0.12):
            first[random.choice(free)] = DONTCARE
        word = self.wording.superlative(goal.extreme) if goal.extreme else None
        if word and first == goal.constraints:
            action, self._extreme = self._extreme or "", None
            text = self.wording.say("extreme of", superlative=word, **self.wording.things(first))
            return self._saying(text, first, action=action)
        if first and self._stock.domain.name_slot and speaker.chance(0.04):
            return self._saying(
                self.wording.say("list of", **self.wording.things(first)), first, action="list"
            )
        return self._search(first)

    def _search(self, constraints: Constraints) -> Saying:
        wording, speaker = self.wording, self._speaker
        waived = [slot for slot, value in constraints.items() if value == DONTCARE]
        apart = waived if speaker.chance(0.6) else []
        within = {slot: value for slot, value in constraints.items() if slot not in apart}
        later = dict([within.popitem()]) if len(within) > 1 and speaker.chance(0.2) else {}
        fields = wording.things(within, vague=self._is_alone and speaker.chance(0.2))
        if within and self._is_alone:
            fields["what"] = wording.what(within)
        parts = [wording.say("search", **fields)]
        parts += [wording.say("also", what=wording.what(later))] if later else []
        parts += [wording.say("indifferent about", slot=wording.slot(slot)) for slot in apart]
        if speaker.chance(0.2):
            parts.insert(0, wording.say("opener"))
        return self._with_question(self._saying(_joined(parts), constraints))

    def _follow_up(self) -> Saying | None:
        """The next thing to say, or `None` once the system knows all that the user wants."""
        wanted, told, speaker = self._goal.constraints, self._told, self._speaker
        asked = [slot for slot in self._slots_asked() if slot in self._stock.searchable]
        asked = [slot for slot in asked if slot not in told] if speaker.heard.matches else []
        wrong = [slot for slot, value in told.items() if value != wanted.get(slot, DONTCARE)]
        untold = {slot: value for slot, value in wanted.items() if slot not in told}
        if wrong and not (asked and speaker.chance(0.6)):
            return self._change_of_mind(wrong[0])
        if answers := {slot: untold[slot] for slot in asked if slot in untold}:
            return self._answer(answers, [slot for slot in asked if slot not in answers])
        if asked and not (untold and speaker.chance(0.25)):
            return self._indifference(asked, untold)
        if untold:
            some = dict(list(untold.items())[: self._random.choice((1, 1, 2))])
            kind = self._random.choice(("refine", "also"))
            return self._with_question(self._saying(self._led(self._about(kind, some)), some))
        return None

    def _change_of_mind(self, slot: str) -> Saying:
        wording, speaker = self.wording, self._speaker
        old, new = self._told[slot], self._goal.constraints.get(slot, DONTCARE)
        if new == DONTCARE:
            text = wording.say("indifferent about", slot=wording.slot(slot))
        elif (
            isinstance(old, str)
            and isinstance(new, str)
            and self._is_category(slot)
            and speaker.chance(0.12)
        ):
            text = wording.say("replace", what=wording.what({slot: new}), old=old)
        elif speaker.chance(0.2):
            text = wording.say("search", **wording.things({slot: new}))
        else:
            kind = "refine" if speaker.chance(0.3 if speaker.heard.matches else 0.85) else "change"
            text = self._about(kind, {slot: new})
        return self._with_question(self._saying(self._led(text), {slot: new}))

    def _answer(self, answers: Constraints, unanswered: Sequence[str]) -> Saying:
        wording, speaker = self.wording, self._speaker
        (slot, value), *more = answers.items()
        is_plain = (
            not more
            and not unanswered
            and not (isinstance(value, Comparison) and value.op == "not")
        )
        if is_plain and speaker.chance(0.5):
            text = wording.say("answer", what=wording.value(slot, value))
        else:
            text = self._about(self._random.choice(("answer", "refine")), answers)
        waived = unanswered if speaker.chance(0.4) else []
        parts = [
            text,
            *(wording.say("indifferent about", slot=wording.slot(one)) for one in waived),
        ]
        self._random.shuffle(parts)
        return self._with_question(
            self._saying(_joined(parts), {**answers, **dict.fromkeys(waived, DONTCARE)})
        )

    def _indifference(self, asked: Sequence[str], untold: Constraints) -> Saying:
        wording, speaker = self.wording, self._speaker
        if speaker.chance(0.65):
            parts = [wording.say("indifferent")]
        else:
            asked = asked[: self._random.choice((1, 2))]
            parts = [wording.say("indifferent about", slot=wording.slots(asked, "or"))]
        more = dict(list(untold.items())[:1]) if speaker.chance(0.4) else {}
        parts += [self._about("also", more)] if more else []
        return self._with_question(
            self._saying(_joined(parts), dict.fromkeys(asked, DONTCARE) | more)
        )

    def _about(self, kind: str, constraints: Constraints) -> str:
        (slot, value), *more = constraints.items()
        if (
            not more
            and isinstance(value, Comparison)
            and value.op == "not"
            and self._speaker.chance(0.4)
        ):
            return self.wording.say(
                "not sentence", value=value.value[0], slot=self.wording.slot(slot)
            )
        return self.wording.say(kind, what=self.wording.what(constraints))

    def _with_question(self, saying: Saying) -> Saying:
        """People often ask for facts in the same breath. They will ask again of the final row."""
        if not (self._unasked and saying.change and self._speaker.chance(0.12)):
            return saying
        text = _joined([saying.text, self.wording.question(self._unasked)])
        return replace(saying, text=text, requests=tuple(self._unasked))

    def _pick_from_a_list(self) -> Talk:
        speaker, say = self._speaker, self.wording.say
        yield from speaker.insist(
            "list",
            lambda: self._saying(say("list"), action="list"),
            lambda r: self._fits(r) and len(r.rows) > 1,
        )
        listed = speaker.heard.rows[: len(_ORDINALS)]
        if not speaker.failure:
            at = self._random.randrange(len(listed))
            yield from speaker.insist(
                "pick",
                lambda: self._saying(
                    say("pick", ordinal=_ORDINALS[at], position=str(at + 1)),
                    action=f"pick {at + 1}",
                ),
                lambda response: response.rows[:1] == listed[at : at + 1],
            )

    def _ask_for_extreme(self) -> Saying:
        action = self._goal.extreme or ""
        end, slot = action.split()
        word = self.wording.superlative(action)
        if word and self._speaker.chance(0.8):
            return self._saying(self.wording.say("extreme", superlative=word), action=action)
        text = self.wording.say(
            "extreme by", most=self.wording.say(end), slot=self.wording.slot(slot)
        )
        return self._saying(text, action=action)

    def _ask_for(self, slots: Sequence[str], by_name: bool) -> Talk:
        name_slot = self._stock.domain.name_slot or ""
        name = self.row.get(name_slot)
        is_unique = bool(name) and self._stock.table.count({name_slot: name or ""}) == 1

        def question() -> Saying:
            if name and by_name and (is_unique or name_slot in self._goal.constraints):
                text = self.wording.say("ask of", slots=self.wording.slots(slots), name=name)
                return self._saying(self._led(text), {name_slot: name}, slots)
            return self._saying(self._led(self.wording.question(slots)), requests=slots)

        def is_answered(response: Response) -> bool:
            return self._tells(response, slots)

        yield from self._speaker.insist("facts", question, is_answered)

    def _saying(
        self,
        text: str,
        change: Constraints | None = None,
        requests: Sequence[str] = (),
        action: str = "",
    ) -> Saying:
        self._told |= change or {}
        return Saying(text, self._goal.domain, dict(change or {}), tuple(requests), action)

    def _led(self, text: str) -> str:
        """`text`, now and then with a word about the last reply before it, or a courtesy after."""
        speaker = self._speaker
        lead = self.wording.say("regret" if speaker.heard.matches == 0 else "reaction")
        text = f"{lead} {text}" if speaker.chance(0.25) else text
        return _joined([text, self.wording.say("closer")]) if speaker.chance(0.06) else text

    def _slots_asked(self) -> list[str]:
        questions = [s for s in sentences(self._speaker.heard.text) if s.endswith("?")]
        return self._stock.lexicon.slots_named(questions[-1]) if questions else []

    def _is_category(self, slot: str) -> bool:
        return self._stock.domain.slots[slot].type == "category"

    def _settle(self) -> None:
        rows = self._speaker.heard.rows
        self.row = rows[0] if rows else self.row

    def _matching(self, response: Response) -> list[Row]:
        """The table's rows that meet the goal and are the first row shown."""
        if not response.rows:
            return []
        shown, name = response.rows[0], self._stock.domain.name_slot or ""
        named = {name: shown[name]} if name in shown else {}
        rows = self._stock.table.find({**named, **self._goal.constraints}, limit=MATCH_CAP)
        return [row for row in rows if row.values == shown]

    def _tells(self, response: Response, slots: Sequence[str]) -> bool:
        is_of_this_row = not response.rows or response.rows[0] == self.row
        known = [self.row[slot] for slot in slots if slot in self.row]
        return is_of_this_row and all(locate(value, response.text) for value in known)

    def _fits(self, response: Response) -> bool:
        return bool(self._matching(response))

    def _is_extreme(self, response: Response) -> bool:
        end, name = (self._goal.extreme or "").split()
        order = ("lowest" if end == "lowest" else "highest", name)
        (best,) = self._stock.table.find(self._goal.constraints, limit=1, order=order)  # type: ignore[arg-type]
        slot = self._stock.domain.slots[name]
        size = magnitude(slot, best.values[name])
        return self._fits(response) and magnitude(slot, response.rows[0].get(name, "")) == size


def _joined(parts: Sequence[str]) -> str:
    ended = [part + ("." if part[-1].isalnum() else "") for part in parts[:-1]]
    return " ".join([*ended, parts[-1]])
