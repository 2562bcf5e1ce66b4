"""Units of measure and of money, and conversion between them."""

from slotwise.english.words import lowered

# Dimension → short form → its size in the dimension's base unit, and its other spellings.
# A word of several meanings has its likeliest: "pounds" is money, and "m" is metres.
_UNITS: dict[str, dict[str, tuple[float, str]]] = {
    "money": {
        "GBP": (1, "£, pound, pounds, quid, sterling, pounds sterling"),
        "USD": (1, "$, us$, dollar, dollars, buck, bucks, us dollars"),
        "EUR": (1, "€, euro, euros"),
        "JPY": (1, "¥, yen"),
        "INR": (1, "₹, rs, rupee, rupees"),
        "CHF": (1, "franc, francs"),
        "AUD": (1, "a$"),
        "CAD": (1, "c$"),
    },
    "weight": {
        "mg": (0.001, "milligram, milligrams"),
        "g": (1, "gram, grams, gramme, grammes"),
        "kg": (1000, "kgs, kilo, kilos, kilogram, kilograms, kilogramme, kilogrammes"),
        "tonne": (1e6, "tonnes, ton, tons"),
        "oz": (28.349523125, "ounce, ounces"),
        "lb": (453.59237, "lbs"),
        "stone": (6350.29318, ""),
    },
    "length": {
        "mm": (0.001, "millimetre, millimetres, millimeter, millimeters"),
        "cm": (0.01, "cms, centimetre, centimetres, centimeter, centimeters"),
        "m": (1, "metre, metres, meter, meters"),
        "inch": (0.0254, 'in, inches, "'),
        "ft": (0.3048, "foot, feet"),
        "yard": (0.9144, "yards, yd, yds"),
    },
    "distance": {
        "km": (1000, "kms, kilometre, kilometres, kilometer, kilometers"),
        "mile": (1609.344, "miles, mi"),
    },
    "area": {
        "sq m": (1, "m2, m², sqm, square metre, square metres, square meter, square meters"),
        "sq ft": (0.09290304, "ft2, ft², sqft, sq feet, square foot, square feet, square ft"),
        "acre": (4046.8564224, "acres"),
        "hectare": (10_000, "hectares"),
    },
    "volume": {
        "ml": (0.001, "cc, millilitre, millilitres, milliliter, milliliters"),
        "cl": (0.01, ""),
        "l": (1, "litre, litres, liter, liters, ltr"),
    },
    "time": {
        "second": (1 / 60, "seconds, sec, secs"),
        "minute": (1, "minutes, min, mins"),
        "hour": (60, "hours, h, hr, hrs"),
        "day": (1440, "days"),
        "night": (1440, "nights, nite, nites"),
        "week": (7 * 1440, "weeks, wk, wks"),
        "fortnight": (14 * 1440, "fortnights"),
        "month": (30 * 1440, "months"),
        "year": (360 * 1440, "years, yr, yrs"),  # twelve such months
    },
    "speed": {"km/h": (1, "kph, kmh, kmph"), "mph": (1.609344, "miles per hour, miles an hour")},
    "power": {
        "W": (1, "watt, watts"),
        "kW": (1000, "kilowatt, kilowatts"),
        "hp": (745.7, "bhp, horsepower"),
    },
    "energy": {"Wh": (1, ""), "kWh": (1000, ""), "kcal": (1.163, "cal, cals, calorie, calories")},
    "storage": {
        "MB": (1, "megabyte, megabytes"),
        "GB": (1000, "gig, gigs, gigabyte, gigabytes"),
        "TB": (1e6, "terabyte, terabytes"),
    },
    "percentage": {"%": (1, "percent, per cent, abv")},
}
_MEASURES = {
    spelling: (unit, dimension)
    for dimension, units in _UNITS.items()
    for unit, (_, spellings) in units.items()
    for spelling in (unit.lower(), *spellings.split(", "))
    if spelling
}


def measure(word: str) -> tuple[str, str] | None:
    """The short form and the dimension of a unit: ("kg", "weight") for "Kilos"."""
    return _MEASURES.get(" ".join(lowered(word).replace(".", " ").split()))


def spellings(dimension: str | None = None) -> list[str]:
    """Every way to write a unit, in lower case and longest first."""
    found = [word for word, (_, its) in _MEASURES.items() if dimension in (None, its)]
    return sorted(found, key=len, reverse=True)


def convert(number: float, unit: str, to_unit: str) -> float | None:
    """`None` if a unit is unknown, or they measure different things or are two currencies."""
    source, target = measure(unit), measure(to_unit)
    if not source or not target:
        return None
    if source == target:
        return number
    if unit.lower().startswith("pound") and target[1] == "weight":
        source = ("lb", "weight")
    dimensions = {source[1], target[1]}
    if "money" in dimensions or (len(dimensions) > 1 and dimensions != {"length", "distance"}):
        return None
    return round(number * _UNITS[source[1]][source[0]][0] / _UNITS[target[1]][target[0]][0], 9)
