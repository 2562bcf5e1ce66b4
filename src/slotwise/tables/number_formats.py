"""What a workbook's formats add to its numbers: a currency, a percent sign, zeros."""

import re
from datetime import date, time, timedelta
from typing import Any

_NUMBER = re.compile(
    r"(?P<before>[^#0?]*)(?P<whole>[#0?,]+)(?:\.(?P<places>[0#?]+))?(?P<after>[^#0?]*)"
)
_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_UNSEEN = re.compile(r'\[[^\]]*\]|[_*].|["\\]')
_ELAPSED = re.compile(r"(?i)\[(h+)\]:mm(:ss)?|\[?(m+)\]?:ss")


def telling_format(code: str) -> str:
    """The format for positive numbers, without colours and padding; nothing if it adds nothing."""
    code = code.partition(";")[0]
    if _ELAPSED.fullmatch(code):
        return code
    code = _UNSEEN.sub("", _CURRENCY.sub(r"\1", code))
    number = _NUMBER.fullmatch(code)
    adds = number and (number["before"] + number["after"]).strip()
    is_scaled = number and number["whole"].endswith(",")
    return code if (adds and not is_scaled) or re.fullmatch("00+", code) else ""


def formatted(value: Any, code: str) -> Any:
    """`value` as its format shows it, but never rounded. Any other value is returned as it is."""
    if isinstance(value, time | timedelta) and (elapsed := _ELAPSED.fullmatch(code)):
        if isinstance(value, time):
            value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        if elapsed[3]:
            return f"{minutes:0{len(elapsed[3])}}:{seconds:02}"
        rest = f":{seconds:02}" if elapsed[2] or seconds else ""
        return f"{minutes // 60:0{len(elapsed[1])}}:{minutes % 60:02}{rest}"
    found = _NUMBER.fullmatch(code)
    if not found or isinstance(value, bool | date) or not isinstance(value, int | float):
        return value
    size, places = abs(value) * (100 if "%" in code else 1), (found["places"] or "").count("0")
    while places < 10 and abs(round(size, places) - size) > 1e-9:
        places += 1
    width = found["whole"].count("0") + places + bool(places)
    digits = f"{size:0{width}{',' * (',' in found['whole'])}.{places}f}"
    return f"{'-' * (value < 0)}{found['before'].lstrip()}{digits}{found['after'].rstrip()}"
