"""English function words. The paper names no list; this one keeps "not", which reverses a fact."""

import re

_PRONOUNS = """
    i me mine myself we us ours ourselves you yours yourself yourselves he him his himself
    she her hers herself it itself they them theirs themselves this that these those
"""
_OTHER_STOPWORDS = """
    my our your its their who whom whose which what whoever whatever when where why how
    a an the all any both each either every few many more most much other others own same some such
    someone something anyone anything everyone everything
    am is are was were be been being have has had having do does did doing
    can could may might must shall should will would
    about above across after against along among around as at before behind below between by down
    during for from in into of off on onto out over per since through throughout to toward towards
    under until up upon via with within without
    and but or so if because although though while whether than
    again already also even ever further here however just now once only still then there
    therefore thus too very yet
"""
PRONOUNS = frozenset(_PRONOUNS.split())
STOPWORDS = PRONOUNS | frozenset(_OTHER_STOPWORDS.split())

_NEGATED_VERB = re.compile(r"\b(?:\w+ ?)?n['’]t\b|\bcannot\b", re.IGNORECASE)
_CLITIC = re.compile(r"['’](?:s|re|ve|ll|d|m)\b")
_INITIALS = re.compile(r"(?:[A-Z]\.)+")
_PUNCTUATION = "\"'`“”‘’()[]{},;:!?…–—"


def content_words(text: str) -> list[str]:
    """The words of `text` as it spells them, without stopwords and punctuation."""
    words = _words(text)
    return [word for at, word in enumerate(words) if not _is_stopword(word, words[:at])]


def pronoun(text: str) -> str | None:
    """The pronoun that `text` is, if it says no more than that: "She", "to them"."""
    words = _words(text)
    if words and words[-1].lower() in PRONOUNS and not content_words(text):
        return words[-1].lower()
    return None


def _words(text: str) -> list[str]:
    spaced = _CLITIC.sub("", _NEGATED_VERB.sub("not", text)).split()
    bare = (word.strip(_PUNCTUATION) for word in spaced)
    words = (word if _INITIALS.fullmatch(word) else word.rstrip(".") for word in bare)
    return [word for word in words if re.search(r"[^\W_]|[$£€%]", word)]


def _is_stopword(word: str, before: list[str]) -> bool:
    if word in ("I", "A"):  # but not in "World War I" or "Serie A"
        return not before or not before[-1].istitle() or before[-1].lower() in STOPWORDS
    is_name = word.isupper() or word in ("May", "Will")  # "US", "WHO"
    return word.lower() in STOPWORDS and not is_name
