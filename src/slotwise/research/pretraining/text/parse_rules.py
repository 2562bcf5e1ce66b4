"""Triples from a dependency parse.

A verb gives one triple for its object and one for each prepositional phrase. One triple with all of
them would score higher on CaRB, but few so long would pass the filter on length.
"""

from collections.abc import Iterator, Sequence

from slotwise.research.pretraining.text.parse_tree import Word, spelling
from slotwise.research.pretraining.text.triples import Triple

_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
_AUXILIARIES = ("aux", "auxpass")
_OBJECTS = ("dobj", "dative", "attr", "acomp", "oprd", "xcomp", "ccomp")
_PREPOSITIONS = ("prep", "agent")
_LESSER_COMPLEMENTS = ("npadvmod", "advmod", "advcl")
_COORDINATION = ("conj", "cc", "preconj")
_RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
_COMMA_TAGS = (",", ".", ":")
_BRACKET_TAGS = ("-LRB-", "-RRB-")

Phrase = list[Word]


def triples_of(words: Sequence[Word]) -> list[Triple]:
    found: list[Triple] = []
    for word in words:
        if _is_verb(word) and word.role not in (*_AUXILIARIES, "amod"):
            found += _clause_triples(word)
        elif word.role == "appos" and word.head and _is_noun(word) and _is_noun(word.head):
            found.append(Triple(spelling(_phrase(word.head)), "is", spelling(_phrase(word))))
    return list(dict.fromkeys(found))


def _clause_triples(verb: Word) -> Iterator[Triple]:
    if subject := _subject(verb):
        subject_text = spelling(_phrase(subject))
        for relation, complement in _predications(verb, subject):
            yield Triple(subject_text, spelling(relation), spelling(complement))


def _predications(verb: Word, subject: Word) -> Iterator[tuple[Phrase, Phrase]]:
    """Each relation and object that the clause of `verb` gives its subject."""
    chain = _verb_chain(verb)
    relation = _relation(chain)
    rest = [word for link in chain for word in link.children if word not in (*relation, subject)]
    objects = _objects(verb, subject, rest)
    prepositions = [word for word in rest if word.role in _PREPOSITIONS and _governed(word)]
    if not objects and not prepositions:  # "died last year", "grew quickly"
        objects = [w for w in rest if w.role in _LESSER_COMPLEMENTS and w.index > verb.index]

    phrases = [word for one in objects for word in _phrase(one)]
    if objects:
        for option in _alternatives(objects[0]) if len(objects) == 1 else [phrases]:
            yield relation, option
    for preposition in prepositions:
        for governed in _governed(preposition):
            is_joint = preposition.lower in ("between", "among")
            for option in [_phrase(governed)] if is_joint else _alternatives(governed):
                yield [*relation, *phrases, preposition], option


def _subject(verb: Word) -> Word | None:
    if verb.dependents("expl"):  # "there is a mill"
        return next(iter(verb.dependents("attr")), None)
    if own := verb.dependents(*_SUBJECTS):
        return _antecedent(own[-1], verb)
    if verb.head is None or _is_infinitive(verb):
        return None
    if verb.role == "conj" or (verb.role == "advcl" and verb.tag in ("VBN", "VBG")):
        return _subject(verb.head)
    return verb.head if verb.role in ("acl", "relcl") else None


def _objects(verb: Word, subject: Word, rest: Sequence[Word]) -> list[Word]:
    objects = [_antecedent(word, verb) for word in rest if word.role in _OBJECTS]
    if any(word.lower == ";" for word in rest):  # the parser hangs one clause on the other
        objects = [word for word in objects if word.role != "ccomp"]
    opens_with_link = any(w.index < verb.index and w.role in ("prep", "advmod") for w in rest)
    if verb.role == "relcl" and verb.head and verb.head is not subject and not opens_with_link:
        return objects or [verb.head]  # "the post she held"
    return objects


def _antecedent(word: Word, verb: Word) -> Word:
    """The noun that `word` stands for, if it is the pronoun of a relative clause."""
    if word.lower in _RELATIVE_PRONOUNS and verb.role == "relcl" and verb.head:
        return verb.head
    return word


def _governed(preposition: Word) -> list[Word]:
    """What follows a preposition. "In which" says nothing once it leaves its sentence."""
    governed = preposition.dependents("pobj", "pcomp", "prep")[:1]
    return [word for word in governed if not word.tag.startswith("W")]


def _verb_chain(verb: Word) -> Phrase:
    """`verb` and the verbs that share its subject, as in "began to carry coal"."""
    if not verb.dependents("dobj"):
        for inner in verb.dependents("xcomp"):
            if _is_verb(inner) and inner.dependents(*_OBJECTS, *_PREPOSITIONS):
                return [verb, *_verb_chain(inner)]
    return [verb]


def _relation(chain: Phrase) -> Phrase:
    words = [*chain]
    for link in chain:
        words += link.dependents(*_AUXILIARIES, "neg", "prt")
    start = min(word.index for word in words)
    for link in chain:
        adverbs = (word for word in link.dependents("advmod") if word.tag != "WRB")
        words += [word for word in adverbs if start - 1 <= word.index < link.index]
    return _in_order([*words, *_shared_auxiliaries(chain[0])])


def _shared_auxiliaries(verb: Word) -> Phrase:
    """The "was" that "sold" lacks in "was built and sold"."""
    first = verb.head
    if verb.role != "conj" or not first or first.tag != verb.tag:
        return []
    if verb.dependents(*_AUXILIARIES, *_SUBJECTS):
        return []
    if auxiliaries := first.dependents(*_AUXILIARIES):
        return auxiliaries + first.dependents("neg")
    return _shared_auxiliaries(first)


def _alternatives(head: Word) -> list[Phrase]:
    """One phrase for each noun of "coal, salt and lime"."""
    if not _is_noun(head):
        return [_phrase(head)]
    others = [phrase for noun in head.dependents("conj") for phrase in _alternatives(noun)]
    return [_phrase(head, without=_COORDINATION), *others]


def _phrase(head: Word, without: Sequence[str] = ()) -> Phrase:
    """`head` with all below it, less the asides that make triples of their own."""
    words, waiting = [head], [word for word in head.children if word.role not in without]
    while waiting:
        word = waiting.pop()
        if not _is_aside(word):
            words.append(word)
            waiting += word.children
    # An aside leaves its commas and brackets behind.
    words = [word for word in _in_order(words) if word is head or word.tag not in _BRACKET_TAGS]
    solid = [at for at, word in enumerate(words) if word is head or word.tag not in _COMMA_TAGS]
    return words[solid[0] : solid[-1] + 1]


def _is_aside(word: Word) -> bool:
    is_participle = word.role == "acl" and not _is_infinitive(word)
    return is_participle or word.role in ("relcl", "appos", "parataxis")


def _in_order(words: Phrase) -> Phrase:
    return sorted(words, key=lambda word: word.index)


def _is_verb(word: Word) -> bool:
    return word.tag.startswith("VB")


def _is_noun(word: Word) -> bool:
    return word.tag.startswith("NN")


def _is_infinitive(verb: Word) -> bool:
    return any(word.tag == "TO" for word in verb.dependents("aux"))
