"""Rules about which domain and which row a command is for."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import key, locate, words
from slotwise.english.spans import Amount, Contact, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan, SlotSpan, ValueSpan

_NAMES_SAMPLED = 5


def keep_to_the_schema(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Drop what names no public slot, or only a rule may write."""
    kept = []
    for one in commands:
        lexicon, slot = evidence.lexicons.get(one.domain or ""), getattr(one, "slot", None)
        if isinstance(one, c.Consent | c.Give | c.AsBefore | c.Unsure | c.Cite | c.Unusable):
            continue
        if slot is not None and (lexicon is None or slot not in lexicon.domain.visible):
            continue
        if isinstance(one, c.Set) and lexicon and slot == lexicon.domain.name_slot:
            is_name = isinstance(one.value, str) and one.value != DONTCARE
            one = (
                c.Name(str(one.value), domain=one.domain)
                if is_name
                else c.Clear(one.slot, domain=one.domain)
            )
        kept.append(one)
    return tuple(kept)


def ground_names(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A name is one that the message holds, an offer that it takes up, or the row in focus."""
    grounded = (
        _name(one, commands, evidence) if isinstance(one, c.Name) else one for one in commands
    )
    return tuple(filter(None, grounded))


def add_named_rows(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Any table has names that no training could teach, so a whole name always counts."""
    reading = evidence.reading
    wished = {one.domain for one in c.of_kind(c.Set, commands)}
    added: list[c.Command] = []
    is_open = not (evidence.scene.system or wished or c.has(commands, c.Name))
    for span in reading.all(RowSpan):
        # With a row in view, one word of a name turns to another only as "the safari".
        is_definite = [x.key for x in words(reading.text[: span.start])[-1:]] == ["the"]
        has_no_row = is_open and (is_definite or not evidence.scene.shown)
        rowless = (c.Find, c.Wish, *((c.Book, c.Ask, c.Describe) if has_no_row else ()))
        is_plain = span.is_exact or len(words(reading.said(span))) > 1
        if not is_plain and (has_business(commands) and not c.has(commands, *rowless)):
            continue
        if not is_plain and (evidence.is_farewell(commands) or _is_of_the_focus(span, evidence)):
            continue
        if evidence.is_farewell(commands) and "bye" in c.remarks(evidence.cues):
            continue  # "thanks for finding Otter Holt, that is all"
        if is_used(span, (*commands, *added), reading) or evidence.polarity(span) != "wanted":
            continue
        rivals = reading.at(RowSpan, span.start, span.end)
        if span.domain != evidence.domain and (
            any(one.domain == evidence.domain for one in rivals) or _is_a_place(evidence, wished)
        ):
            continue
        if span.is_exact or not is_aside(commands):
            added.append(c.Name(span.name, domain=span.domain, words=reading.said(span)))
    return (*added, *commands)


def keep_the_whole_name(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "The Swiftlet 2" is no word for the Swiftlets 1 and 3, nor "Owl Nest" for Owl Hollow."""
    reading = evidence.reading

    def whole(one: c.Name) -> c.Name:
        lexicon, place = evidence.lexicons[one.domain or ""], reading.find(one.words or one.name)
        slot, table = lexicon.domain.name_slot or "", lexicon.table
        if place and (said := _with_its_other_word(place, reading)):
            return replace(one, name=said, words=said)
        after = reading.at(Amount, place.end + 1, place.end + 2) if place else []
        if not (after and reading.said(after[0]).isdecimal()) or table is None:
            return one
        names = [row.values[slot] for row in table.find({slot: one.name}, limit=_NAMES_SAMPLED)]
        is_numbered = any(name.removeprefix(f"{one.name} ")[:1].isdecimal() for name in names)
        said = f"{one.name} {reading.said(after[0])}"
        is_part = not lexicon.known(slot, one.name)
        return replace(one, name=said, words=said) if is_numbered and is_part else one

    return tuple(whole(one) if isinstance(one, c.Name) and one.domain else one for one in commands)


def choose_by_a_names_number(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """After "the Aster 13 or the Aster 15?", "the 15" is the second."""
    reading, lexicon, pending = evidence.reading, evidence.lexicon, evidence.context.pending
    numbers = [reading.said(x) for x in reading.spans if isinstance(x, Amount) and not x.op]
    if lexicon is None or len(reading.spans) != 1 or not numbers or reading.spare_words:
        return commands
    slot, shown = lexicon.domain.name_slot or "", evidence.context.focus_on(lexicon.name).shown
    proposed = [
        str(x.change[slot]) for x in (pending.options if pending else ()) if slot in x.change
    ]
    names = proposed or [row.values.get(slot, "") for row in shown]
    meant = [one for one in names if locate(numbers[0], one)]
    is_a_place = numbers[0].isdecimal() and int(numbers[0]) <= len(names)
    if len(names) < 2 or len(meant) != 1 or is_a_place or evidence.scene.slot:
        return commands
    kept = (
        x for x in commands if not isinstance(x, c.Name | c.Set | c.Quantity | c.Party | c.Choose)
    )
    return (c.Name(meant[0], domain=lexicon.name, words=numbers[0]), *kept)


def follow_the_named_row(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """The rest of a message is about the row that it names, whose domain a model can only guess."""
    named = {one.domain for one in c.of_kind(c.Name, commands)}
    nouns = {one.domain for one in evidence.reading.all(DomainSpan)}
    if len(named) != 1 or not (meant := evidence.lexicons.get(named.pop() or "")):
        return commands
    moved = (
        one if one.domain in (None, meant.name, *nouns) else _moved(one, meant, evidence)
        for one in commands
    )
    return tuple(moved)


def _with_its_other_word(place: Span, reading: Reading) -> str:
    """Where a part of a name runs on into a word that is written as part of it."""
    is_part = any(not one.is_exact for one in reading.at(RowSpan, place.start, place.end))
    word = reading.spare_word_after(place.end)
    if not (is_part and word):
        return ""
    said, before = reading.text[place.start : word.end], words(reading.text[: place.start])[-1:]
    is_announced = any(one.key in ("called", "named") for one in before)
    return said if is_announced or (said.istitle() and not reading.text.istitle()) else ""


def _name(command: c.Name, commands: c.Commands, evidence: Evidence) -> c.Command | None:
    reading, lexicon = evidence.reading, evidence.lexicons.get(command.domain or "")
    place = reading.find(command.name)
    spelt = command.name
    if lexicon and lexicon.domain.name_slot:
        spelt = lexicon.spelling(lexicon.domain.name_slot, command.name, reading.text)
    spans = [
        one
        for one in reading.all(RowSpan)
        if key(one.name) == key(spelt) or (place and one.overlaps(place.start, place.end))
    ]
    span = min(
        spans, key=lambda one: (one.domain != command.domain, not one.is_exact), default=None
    )
    if span and evidence.polarity(span) == "refused":
        return c.Another(domain=span.domain, words=reading.said(span))
    nouns = [
        one for one in reading.spans if isinstance(one, DomainSpan | SlotSpan | ValueSpan | Contact)
    ]
    left = reading.words_beside([*nouns, *spans])
    is_more = place and any(place.overlaps(word.start, word.end) for word in left)
    if span and (span.is_exact or not is_more):
        return replace(command, name=span.name, domain=span.domain, words=reading.said(span))
    if lexicon is None or lexicon.domain.name_slot is None:
        return None
    if place and is_more:
        # Beside wishes, a word in lower case that no row has is more likely chatter than a name.
        is_called = reading.keys & {"called", "named"} or not reading.said(place).islower()
        if not (span or is_called) and c.has(commands, c.Set) and spelt.lower() == command.name:
            return None
        return replace(
            command,
            name=spelt,
            domain=span.domain if span else command.domain,
            words=reading.said(place),
        )
    if any(one.is_exact and one.domain == lexicon.name for one in reading.all(RowSpan)):
        return None  # the message names its own row
    is_taken_up = evidence.is_offered(spelt, commands) or evidence.is_pointed_to(
        spelt, lexicon.name
    )
    # A value that was offered, such as "chinese", is no row.
    is_taken_up &= lexicon.table is None or bool(lexicon.known(lexicon.domain.name_slot, spelt))
    is_kept = is_taken_up or _stays_in_focus(spelt, commands, lexicon, evidence)
    return replace(command, name=spelt) if is_kept and not place else None


def _stays_in_focus(name: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> bool:
    """Whether it is the row under discussion, and the message turns to no other."""
    shown = evidence.context.focus_on(lexicon.name).shown[:1]
    names = [key(row.values.get(lexicon.domain.name_slot or "", "")) for row in shown]
    own = [one for one in c.of_kind(c.Set, commands) if one.domain == lexicon.name]
    is_new_search = any(
        one.slot in lexicon.domain.searchable
        and one.value != evidence.wishes(lexicon.name).get(one.slot)
        for one in own
    )
    is_left = c.has((*commands, *evidence.cues), c.Another, c.List, c.Choose, c.ChooseOther)
    return key(name) in names and not (is_new_search or is_left)


def _is_of_the_focus(span: RowSpan, evidence: Evidence) -> bool:
    """ "The gallery" is the one gallery in view, and no search for others."""
    shown = evidence.context.focus_on(span.domain).shown
    slot = evidence.lexicons[span.domain].domain.name_slot or ""
    is_in_view = span.domain == evidence.context.domain and len(shown) == 1
    return is_in_view and bool(locate(evidence.reading.said(span), shown[0].values.get(slot, "")))


def _is_a_place(evidence: Evidence, wished: set[str | None]) -> bool:
    """In "a taxi from the Avalon", the row is where to go, and not what is asked about."""
    lexicon = evidence.lexicon
    if lexicon is None or lexicon.name not in wished:
        return False
    return lexicon.table is None or any(
        one.domain == lexicon.name for one in evidence.reading.all(DomainSpan)
    )


def _moved(command: c.Command, meant: Lexicon, evidence: Evidence) -> c.Command:
    slot, guessed = getattr(command, "slot", None), evidence.lexicons[command.domain or ""]
    if guessed.table is None:
        return command
    if slot is None:
        return replace(command, domain=meant.name)
    kind = guessed.domain.slots[slot]
    alike = [
        n
        for n, one in meant.domain.booking_slots.items()
        if (one.use, one.type) == (kind.use, kind.type)
    ]
    other = slot if slot in meant.domain.visible else next(iter(alike), None)
    is_wish = isinstance(command, c.Set) and kind.use != "book"
    moved: dict[str, object] = {"domain": meant.name, "slot": other}
    return replace(command, **moved) if other and not is_wish else command  # type: ignore[arg-type]
