"""MSR-E2E's acts, `request(ticket;date=Friday)`. They were typed by hand, slips and all."""

import re
from collections import Counter
from collections.abc import Iterable

from slotwise.core.state import Comparison, Value
from slotwise.core.text import key
from slotwise.importers.messages import as_said

_NAMES = """
    actor actress address atmosphere car_type choice city closing cost critic_rating cuisine date
    description distance_constraints dress_code dropoff_location dropoff_location_city food genre
    greeting implicit_value meal_type movie_name movie_series mpaa_rating name number_of_kids
    number_of_people occasion other person_full_name phone_number pickup_location
    pickup_location_city pickup_time price pricing rating reservation restaurant_name
    restaurant_type result seating start_time state task_complete taxi taxi_company theater
    theater_chain ticket video_format zip
"""
_SLOTS = {key(name): name for name in _NAMES.split()} | {"mclist": "multiple_choice_list"}
"""The owners' slots by key, which is the same for `moviename` and `movie_name`."""

_ACT = re.compile(r"([A-Za-z][A-Za-z_ ]*)\((.*?)\)?")
_NEXT_ACT = re.compile(r"(?<=\))[\s;,]*(?=[A-Za-z_]+\()")


def parse_acts(cells: Iterable[str], left_out: Counter[str]) -> list[tuple[str, dict[str, str]]]:
    """The name of each act, and its slots with their values as written."""
    acts = []
    for written in (part for cell in cells if cell for part in _NEXT_ACT.split(cell)):
        if not (found := _ACT.fullmatch(written.strip(' ";'))):
            left_out["unreadable_acts"] += 1
            continue
        arguments = {}
        for argument in filter(str.strip, found[2].split(";")):
            name, _, value = argument.partition("=")
            if slot := _SLOTS.get(key(name)):
                arguments[slot] = value.strip()
            else:
                left_out["unknown_slots"] += 1
        acts.append((found[1].strip().lower(), arguments))
    return acts


def parse_value(written: str) -> Value | None:
    """`{6 pm#9 pm}` is either of the two, and `{}` is none."""
    if written.count(")") > written.count("("):
        written = written.removesuffix(")")
    parts = re.split("[{}#]", written) if written.startswith("{") else [written]
    options = tuple(dict.fromkeys(as_said(part) for part in parts if part.strip()))
    if len(options) > 1:
        return Comparison(op="any_of", value=options)
    return options[0] if options else None
