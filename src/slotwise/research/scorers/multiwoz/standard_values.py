"""The standard evaluator's spelling of state values."""

import re
from functools import lru_cache

_NAMES = {
    "acorn guest house": ["acorn house"],
    "arbury lodge guesthouse": ["arbury guesthouse", "arbury guesthouse and lodge"],
    "bridge guest house": ["bridge house"],
    "broughton house gallery": ["broughton gallery"],
    "cafe jello gallery": ["cafe jello museum"],
    "caffe uno": ["cafe uno", "caffee uno"],
    "cambridge university botanic gardens": [
        "cambridge botanic gardens",
        "the botanical gardens at cambridge university",
    ],
    "christ's college": ["christ college", "christs"],
    "city center north b and b": ["city center b and b"],
    "cityroomz": ["cityrooms"],
    "express by holiday inn cambridge": ["holiday inn exlpress, cambridge"],
    "hotel du vin and bistro": ["hotel du vin bistro"],
    "huntingdon marriott hotel": ["huntingdon hotel"],
    "junction theatre": ["the junction"],
    "limehouse": ["lime house"],
    "nandos": ["nando's"],
    "nandos city centre": ["nandos in the city centre"],
    "parkside swimming pool": ["parkside pools"],
    "restaurant one seven": ["restaurant 1 7", "restaurant 17"],
    "restaurant two two": [f"restaurant {n}" for n in ("2 2", "2 two", "two 2", "called two two")],
    "rosas bed and breakfast": ["rosa's"],
    "scudamores punting co": ["scudamores punt co"],
    "the river bar steakhouse and grill": ["the river bar and grill"],
    "trinity college": ["trinity street college"],
    "university arms hotel": ["university hotel"],
    "whale of a time": ["whale of time"],
    "whipple museum of the history of science": ["history of science museum"],
}
_FOODS = {
    "asian": ["asian or oriental"],
    "australian": ["australasian"],
    "british": ["bristish", "brutish", "english"],
    "european": ["europeon"],
    "gastropub": ["gastropod"],
    "italian": ["intalian", "italain"],
    "mediterranean": ["eriterean"],
    "north american": ["americas", "modern american"],
    "portuguese": ["brazilian", "portugese"],
    "seafood": ["sea food"],
}
_TYPES = {
    "guesthouse": ["guest house"],
    "multiple sports": ["mutliple sports"],
    "nightclub": ["night club"],
    "swimmingpool": ["swimming pool"],
}
_TIMES = {
    "06:45": ["six fourty five"],
    "07:00": ["seven o'clock tomorrow evening"],
    "08:00": ["morning"],
    "08:30": ["eight thirty"],
    "10:00": ["ten o'clock a.m", "ten o'clock a.m."],
    "12:00": ["around lunch time", "lunch", "mid-day", "noon"],
    "13:00": ["afternoon", "one o'clock p.m", "one o'clock p.m."],
    "13:30": ["one thirty p.m."],
    "15:45": ["three forty five p.m"],
}
_CLOCK = re.compile(
    r"(?:by |after|afer)? *(?:(\d\d)(\d\d)|(\d\d?)(?: *: *(\d\d))?) *(?:([ap])(?:m|\.m\.))?[.,?]?"
)


@lru_cache(maxsize=2**16)
def standard_value(slot: str, text: str) -> str:
    """Values of other slots are compared as they are written, in their own case."""
    if slot in ("name", "departure", "destination"):
        name = re.sub(" & |&", " and ", text.strip().lower()).replace(" '", "'")
        return _known_as(name, _NAMES)
    if slot == "food":
        return _known_as(text.strip().lower(), _FOODS)
    if slot == "type":
        return _known_as(text, _TYPES)
    if slot in ("arrive", "leave", "time"):
        return _clock(_known_as(text.strip().lower(), _TIMES))
    return "yes" if slot in ("internet", "parking") and text == "free" else text


def _known_as(text: str, aliases: dict[str, list[str]]) -> str:
    return next((value for value, others in aliases.items() if text in others), text)


def _clock(text: str) -> str:
    found = _CLOCK.fullmatch(text)
    if not found:
        return text.replace(" ", "") if ":" in text else text
    # As in the evaluator, "12 pm" becomes 24:00.
    hours = int(found[1] or found[3]) + (12 if found[5] == "p" else 0)
    return f"{hours:02}:{found[2] or found[4] or '00'}"
