"""What a slot is called and how it is compared, from its column."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, Literal

from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.roles import OTHER_CAPACITIES
from slotwise.core.schema import Slot
from slotwise.core.text import key
from slotwise.english.units import measure
from slotwise.english.words import singular
from slotwise.project.cells import Cells
from slotwise.project.column_choice import Chosen
from slotwise.project.column_types import Typing, is_band, is_portion, portion
from slotwise.project.heading_words import AT_LEAST, AT_MOST, HOLDS_PEOPLE, MAKERS, THINGS
from slotwise.project.headings import label, slot_name
from slotwise.tables.amounts import currency, period_of, shared_unit
from slotwise.tables.derived import CURRENT_PRICE

_PLAIN_NAMES = {"body html": "description", "grams": "weight", "weight value grams": "weight"}
_PLAIN_NAMES |= {"variation name": "option", "variant name": "option", "variant title": "option"}
_COMPARISONS: dict[tuple[str, Literal["at_most", "at_least"]], Collection[str]] = {
    ("number", "at_most"): AT_MOST,
    ("number", "at_least"): AT_LEAST,
    ("time", "at_least"): {"close", "closes", "closing", "until", "departs", "departure"},
    ("time", "at_most"): {"open", "opens", "opening", "arrives", "arrival"},
    ("date", "at_least"): {"until", "expires"},
    ("date", "at_most"): {"available", "from"},
}
_ALIASES = {
    "pricerange": ("price range", "price"),
    "phone": ("phone number", "telephone"),
    "phonenumber": ("phone", "telephone"),
    "telephone": ("phone", "phone number"),
    "postcode": ("post code", "zip code"),
    "zip": ("zip code", "postcode"),
    "email": ("email address",),
    "website": ("web address", "url"),
    "url": ("website", "link"),
    "link": ("website", "url"),
    "picture": ("photo", "image"),
    "type": ("kind",),
    "category": ("type", "kind"),
    "option": ("size", "variation"),
    "section": ("category", "type", "kind"),
    "colour": ("color",),
    "color": ("colour",),
    "cuisine": ("food",),
    "varietal": ("grape",),
    "grape": ("varietal",),
    "region1": ("region",),
    "vendor": ("brand",),
    "manufacturer": ("brand", "make"),
    "make": ("brand",),
    "author": ("writer",),
    "instructor": ("teacher", "tutor"),
    "teacher": ("instructor", "tutor"),
    "tutor": ("teacher", "instructor"),
    "transmission": ("gearbox",),
    "fueltype": ("fuel",),
    "kmdriven": ("mileage",),
    "kmsdriven": ("mileage",),
    "kilometersrun": ("mileage",),
    "kilometersdriven": ("mileage",),
    "odometer": ("mileage",),
    "veg": ("vegetarian",),
    "abv": ("strength", "alcohol"),
    "aggregaterating": ("rating",),
    "averagerating": ("rating",),
    "venue": ("location",),
    "neighbourhood": ("area", "neighborhood"),
    "neighborhood": ("area", "neighbourhood"),
}
_UNITS = {"grams": "g", "km": "km", "kms": "km", "kilometers": "km", "kilometres": "km"}
_UNITS |= {"abv": "%"}
_SCALES = ("pence", "cents", "lakh", "crore", "million")
_SIZES = {"xs": "extra small", "s": "small", "m": "medium", "l": "large", "xl": "extra large"}
_BANDS = (("cheap", "inexpensive"), ("moderate", "mid-range"), ("expensive",), ("very expensive",))
_DIETS = {"v": "vegetarian", "vg": "vegan", "ve": "vegan", "gf": "gluten free", "df": "dairy free"}
_LEVELS = {"ug": "undergraduate", "pg": "postgraduate"}
_SIGNS = {"pound": "£", "euro": "€", "dollar": "$", "rupee": "₹", "yen": "¥"}


def drafted_slots(chosen: Chosen) -> tuple[dict[str, Slot], dict[str, Cells]]:
    """The slots, and the column of each. Internal columns do not take the good names."""
    names: dict[str, str] = {}
    for title in sorted(
        chosen.typed, key=lambda one: (one != CURRENT_PRICE, one in chosen.internal)
    ):
        names[title] = slot_name(_plain_name(title, chosen, names), list(names.values()))
    slots = {
        names[title]: _slot(names[title], cells, typing, is_main_price=title == chosen.price)
        for title, (cells, typing) in chosen.typed.items()
    }
    if chosen.discount and (name := names[chosen.price or ""]) == "regular_price":
        slots[name] = slots[name].model_copy(update={"phrase": "has a regular price of {value}"})
    if chosen.price and (sign := _sole_currency(chosen)):
        for name, slot in slots.items():
            if slot.type == "price" and not slot.measure:
                slots[name] = slot.model_copy(update={"measure": sign[1]})
        slots[names[sign[0]]] = slots[names[sign[0]]].model_copy(update={"use": "fact"})
    return slots, {names[title]: cells for title, (cells, _) in chosen.typed.items()}


def _sole_currency(chosen: Chosen) -> tuple[str, str] | None:
    """The heading of a column that gives every row the same currency, and its sign."""
    for title, (cells, _) in chosen.public.items():
        if cells.heading.has({"currency"}) and len(cells.rows) == 1:
            text = cells.sample[0]
            if found := currency(text.lower()):
                return title, _SIGNS.get(found, text)
    return None


def _plain_name(title: str, chosen: Chosen, taken: Mapping[str, str]) -> str:
    """A heading without an export's decorations: "Variant Price" is "price"."""
    plain = plain_heading(re.sub(r"(?<=.)\([^)]{20,}\)", "", title))
    plain = plain.removeprefix(f"{chosen.prefix} ")
    is_foreign = not re.search("[a-z]", plain)  # a slot's name is in Latin letters
    if title == chosen.name and (is_foreign or not chosen.is_name_headed):
        return "name"
    if title == chosen.price and is_foreign:
        return "price"
    if chosen.typed[title][1].type == "picture" and "picture" not in taken.values():
        return "picture"
    if title == CURRENT_PRICE or (plain == "price" and CURRENT_PRICE in taken):
        return "regular price" if taken else "price"
    short = plain.removeprefix("variant ")
    if short == "grams" and "weight" in map(plain_heading, chosen.typed):
        return "shipping weight"
    if (
        short.endswith(" key")
        and chosen.typed[title][1].type == "category"
        and short.split()[0] in MAKERS | {"category", "type"}
    ):
        return short.removesuffix(" key")
    return _PLAIN_NAMES.get(plain) or _PLAIN_NAMES.get(short) or short or title


def _slot(name: str, cells: Cells, typing: Typing, *, is_main_price: bool) -> Slot:
    heading, kind = cells.heading, typing.type
    if kind == "yesno" and len(heading.words) > 1 and heading.words[0] in ("is", "has"):
        heading = heading._replace(words=heading.words[1:])
    plain, own = " ".join(heading.words), name.replace("_", " ")
    is_renamed = key(plain) not in key(own) and not name.startswith("column_")
    called = own if is_renamed else label(heading)
    if kind == "price" and is_portion(cells):
        called = f"{_SIZES.get(portion(cells), portion(cells))} price"
    aliases = [] if is_renamed else [plain, singular(plain) if len(plain) > 3 else plain]
    aliases += _ALIASES.get(key(singular(own if is_renamed else plain)), ())
    if len(heading.words) > 1 and heading.words[0] in THINGS and not is_renamed:
        aliases.append(" ".join(heading.words[1:]))  # "event venue"
    aliases += ["price", "cost"] * is_main_price
    is_other = (
        heading.has(OTHER_CAPACITIES)
        or measure(heading.unit)
        or shared_unit(cells.sample) in OTHER_CAPACITIES
    )
    aliases += ["people"] * (kind == "number" and heading.has(HOLDS_PEOPLE) and not is_other)
    aliases += ["date"] * (kind == "date" and heading.has({"date", "start"}))
    aliases += ["rating"] * (kind == "number" and heading.has({"rate", "rating"}))
    aliases += ["model"] * (name == "name" and heading.has({"model"}))
    comparisons = [
        op for (of, op), some in _COMPARISONS.items() if of == kind and heading.has(some)
    ]
    if kind == "price":
        comparisons = ["at_least" if heading.has({"salary", "wage", "pay"}) else "at_most"]
    elif kind == "number" and cells.mostly(lambda text: text.endswith(("kmpl", "mpg")), 0.5):
        comparisons = ["at_least"]  # although it is headed "mileage"
    is_former = kind == "price" and not is_main_price and own.startswith(("compare", "regular"))
    units = _units(cells, kind)
    is_count = kind == "number" and counts_stock(cells.title) and not units["measure"]
    return Slot(
        type=kind,
        use="fact" if is_former or is_count else typing.use,
        column=None if cells.title == name else cells.title,
        public=typing.public,
        label=called if called and called != own else None,
        aliases=tuple(one for one in dict.fromkeys(aliases) if one not in ("", called, own)),
        synonyms=_synonyms(cells, kind),
        comparison=next(iter(comparisons), "equals"),
        as_written=typing.as_written,
        split=typing.split,
        **units,
    )


def without_shared_wordings(slots: Mapping[str, Slot]) -> dict[str, Slot]:
    """A wording belongs to the slot that is named so, or else to the first that claims it."""
    taken = {name.replace("_", " ") for name in slots}
    kept = {}
    for name, slot in slots.items():
        called = None if slot.label in taken else slot.label
        aliases = tuple(alias for alias in slot.aliases if alias not in taken)
        taken.update([called or "", *aliases])
        kept[name] = slot.model_copy(update={"label": called, "aliases": aliases})
    return kept


def _units(cells: Cells, kind: str) -> dict[str, Any]:
    heading = cells.heading
    if kind == "number":
        # "Quantity: 500 g" is a pack's size, and no stock count.
        said = shared_unit(cells.sample) if counts_stock(cells.title) else heading.unit
        named = [" ".join(heading.words), *(_UNITS[one] for one in heading.words if one in _UNITS)]
        if said == "cc":  # an engine's size is not told in ml
            return {"measure": said}
        unit = next(filter(None, map(measure, [said, *named])), None)
        is_measure = unit and unit[1] != "money" and heading.words != ("year",)
        return {"measure": unit[0] if unit and is_measure else None}
    if kind != "price":
        return {}
    periods = Counter(period_of(text) for text in cells.sample)
    if 2 * periods.pop("", 0) >= len(cells.sample):  # one "per hour" among yearly salaries
        periods.clear()
    per = period_of(cells.title.replace("_", " ")) or period_of(" ".join(heading.words))
    said_words = {*heading.words, *heading.unit.split()}
    scale = next((word for word in _SCALES if said_words & {word, f"{word}s"}), None)
    sign = _SIGNS.get(
        currency(heading.unit), heading.unit.upper() if currency(heading.unit) else None
    )
    return {
        "per": per or max(periods, key=periods.__getitem__, default=None),
        "measure": scale or sign or _usual_sign(cells),
    }


def _usual_sign(cells: Cells) -> str | None:
    """The one sign of a column in which a few amounts lack it."""
    signs = {text[0] for text in cells.sample} & {*_SIGNS.values()}
    has_bare = any(text.replace(".", "", 1).isdecimal() for text in cells.sample)
    return signs.pop() if has_bare and len(signs) == 1 else None


def _synonyms(cells: Cells, kind: str) -> dict[str, tuple[str, ...]]:
    """Words for values that are written as a letter or a sign."""
    if kind not in ("category", "list"):
        return {}
    if is_band(cells):
        levels = {
            text: int(text) if text.isdecimal() else len(text.split()[0]) for text in cells.rows
        }
        return {text: _BANDS[at - 1] for text, at in levels.items() if 0 < at <= len(_BANDS)}
    values = {item.strip() for text in cells.sample for item in text.split(",")}
    short = _SIZES if cells.heading.has({"size", "sizes"}) else {}
    if cells.heading.has({"diet", "dietary", "tags"}) and "gf" in map(key, values):
        short = _DIETS
    elif cells.heading.has({"level"}):
        short = _LEVELS
    keys = set(map(key, values))
    return {
        value: (short[key(value)],)
        for value in sorted(values)
        if key(value) in short and key(short[key(value)]) not in keys
    }
