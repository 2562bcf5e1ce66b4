"""Telling from its heading that a column is not for visitors."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from slotwise.core.text import fold

STOCK = "stock counts"
_COSTS, _SUPPLIERS, _WAGES = "costs and margins", "suppliers", "pay"
_PERSONAL, _NOTES = "people's details", "internal notes"
_TRADE = "sales figures and plans"

_PEOPLE = (
    "customer|client|buyer|purchaser|owner|landlord|tenant|borrower|patron|member|guest|student"
    "|patient|employee|staff|seller|consignor|donor|attendee|parent guardian|guardian|keeper|user"
    "|reviewer|renter|lessee|applicant"
)
_STAFF = (
    "instructor|teacher|tutor|trainer|coach|driver|manager|cleaner|chef|volunteer|rep|host|stylist"
    "|therapist|speaker|artist|performer|guide|salesperson|caretaker|doctor|dentist|nurse"
)
_REACH = "e ?mail|phone|telephone|tel|mobile|cell|address|contact"
_CREDITED = (
    "direct|host|present|perform|design|publish|organi|narrat|illustrat|translat|sponsor|power"
    "|produc|accredit|offer|provid|manufactur|operat|compos|deliver|ship|fulfil|award|develop|led"
    "|paint|brew|roast|curat|certif|guid|inspir|recommend|serv|manag"
)
_REMARKS = "notes?|comments?|remarks?|memos?"
_ALWAYS = {
    _COSTS: (
        r"\b(margins?|mark ?up|(?<!non )profits?|cogs?|commission|revenue|landed|(gp|gm) (%|pct))\b"
        r"|^g[pm]$|\bcost (price|of goods|to us|basis|cent(re|er))\b"
        r"|\b(our|purchase|buy|buying|acquisition|wholesale|dealer|food|ingredients?) costs?\b"
        r"|\b(unit|standard|std|last|avg) costs?$|\bcost per (item|unit)\b"
        r"|\b(holdback|acv|floor ?plan balance|(front|back) gross)\b"
        r"|\b(ek|einkaufspreis|marge|margen|margine|prix (d )?achat|inkoopprijs|precio de compra)\b"
    ),
    _TRADE: (
        r"\b(units?|total|qty|quantity|number|tickets|copies|last|net|gross|annual|monthly|weekly)"
        r" (sold|sales)\b|^sales( total| count| volume| value| last .*| \d+)?$"
        r"|^sold (qty|last|in)\b"
        r"|\b(ytd|mtd|turnover|takings|forecast|allotment|shrinkage|wastage|depreciation)\b"
        r"|\b(stock|inventory|book|asset|insured) (value|valuation)\b|\bon order\b"
        r"|\b(min|minimum|max|maximum|safety|par|target) (stock|level|inventory)\b"
        r"|\bdays (in stock|on (the )?lot|in inventory)\b|\b(payment|housekeeping) status\b"
        r"|\b(income|expense|asset|sales|purchases?|inventory|gl|nominal) (account|code)\b"
        r"|\bexpected (attendance|sales)\b|\b(max|maximum) discount\b|^custom label \d$"
        r"|^(event |marketing )?budget( total| spent)?$|^contract (no|number|id|ref|rate|price)$"
    ),
    _SUPPLIERS: (
        r"\b(suppliers?|wholesalers?|distributors?|re ?order(ed|ing)?|po (no|number)"
        r"|purchases? (order|date|description)|date (bought|purchased|acquired|received)"
        r"|last order(ed)? date|bin picking"
        r"|(bought|purchased|acquired|sourced) (from|for|at)|(bin|warehouse) (location|no))\b"
        r"|\b(supplied by|lieferant|fournisseur|proveedor|fornitore|fornecedor|leverancier|moq)\b"
        rf"|\bvendor( s)? ({_REACH}|name|sku|code|id|ref|price|cost|part)\b|^bin$"
    ),
    _PERSONAL: (
        rf"\b({_PEOPLE})s?( s)? (first |last |full |home )?({_REACH}|name|surname|id|details)\b"
        rf"|\b({_STAFF}|personal|private|home|emergency)( s)? ({_REACH})\b"
        r"|^(current )?(customer|client|buyer|owner|landlord|tenant|borrower|patron|patient|donor)$"
        r"|^current (guest|occupant|resident)s?$|\b(sold|let|lent|loan|loaned|out|assigned) to\b"
        rf"|\b(?!{_CREDITED})(\w+ed|bought|held|taken|brought|found) by$"
        r"|\b((account|line|hiring) manager|sales (rep|contact|person))\b|^(guest|waiting) list$"
        r"|\b(dob|date of birth|birth ?date|ssn|social security|national insurance|ni number"
        r"|passport|iban|bank (account|details)|account (no|number)|sort code|card number|tax id"
        r"|next of kin|ip address|attendee list|sick (days|leave))\b"
    ),
    _NOTES: (
        rf"\b(internal|private|staff|admin|office|agent|manager|buyer|owner|purchase|purchasing"
        rf"|hidden|team|hr|dealer|workshop|{_PEOPLE})s?( s)? ({_REMARKS})\b"
        rf"|\b({_REMARKS}) (for |to )?(internal|private|staff|admin|office|self)\b"
        r"|\binternal (id|code|ref|reference|sku|name|use|only|status|price|cost|rating|tags?"
        r"|info|description|flag)\b|^(internal|admin|memo)$|\w internal$"
        r"|\b(confidential|(staff|office|admin) (use|only)|do not (show|publish|share))\b"
    ),
    "secrets and downloads": (
        r"\b(pass(word|code)s?|secret|token|(api|licen[cs]e|product|activation) keys?|lock ?box"
        r"|key ?safe|(door|gate|alarm|access|entry|key|lock|coupon|promo|discount|voucher) "
        r"(code|pin)s?|(zoom|meeting|join|webinar|admin|edit) (link|url|id))\b"
        r"|\bdownloads? (\d+ )?(url|link|file|name|id|path)s?\b|^download$|\bfile (url|path)s?\b"
    ),
}
_PATTERNS = {reason: re.compile(pattern) for reason, pattern in _ALWAYS.items()}
# Anybody's phone and any kind of notes are internal, but for the kinds that are known not to be.
_SOMEBODYS = re.compile(
    r"(.+?)(?: s)? (?:e ?mail|phone|telephone|mobile)(?: no| number| address)?(?: \d)?"
)
_PUBLIC_CONTACTS = re.compile(
    r".*\b(contact|bookings?|reservations?|enquir\w+|inquir\w+|info\w*|office|venue|organi\w+"
    r"|reception|support|agen(t|cy)|business|company|store|shop|branch|main|primary|secondary|alt\w*"
    r"|public|restaurant|hotel|school|clinic|practice|library|centre|center|department|event|rsvp"
    r"|sales|services?|dealer(ship)?|property|location|site|facility|place|provider|club|museum"
    r"|ticket\w*|desk|general|work|display|formatted|international|local|free|attraction|cell"
    r"|mobile|has|is|by|via|on|in|with|for|and|or|smart|tele|\d)"
)
_SOME_REMARKS = re.compile(r"(.+) (?:notes?|comments|remarks|memo)")
_PUBLIC_REMARKS = re.compile(
    r".*\b(tasting|taste|flavou?r|cupping|aroma|fragrance|scent|top|middle|heart|base|care|diet\w*"
    r"|allerg\w+|access\w*|parking|travel|serving|size|sizing|fit|release|public|visitor|special"
    r"|condition|course|class|section|schedule|program(me)?|event|venue|hours|price|pricing|delivery"
    r"|shipping|booking|menu|chef( s)?|wine|product|item|additional|general|other|misc|important"
    r"|of|num|no|has|allow|sleeve|liner)"
)
_PAY = re.compile(
    r"\b(salary|salaries|wages?|payroll|compensation|pay (rate|grade|band))\b|\bpay$"
    rf"|\b({_STAFF}|staff|employee)( s)? (hourly |day |daily )?(pay|wage|cost|cut|share)\b"
)
_VACANCY = re.compile(r"\b(apply|vacanc(y|ies)|closing date|deadline|posted|job (type|url|link))\b")
_SELLING_PRICE = re.compile(
    r"\b(price(?! (range|level|band|tier))|rrp|msrp|mrp|retail|sell|selling|tuition|asking"
    r"|(daily|nightly|hourly|day|room|final|rack) rate|preis|prix|precio|prezzo|prijs|srp)\b"
    r"|^(rate|fees?|rent|charge)\b|^(list|sp)$"
)
_BUYING_PRICE = re.compile(
    r"\b(costs?|costo|coste|cout|wholesale|whsl|whls|net rate|\w+(?<!is) paid"
    r"|(purchase|buy|buying|bought|trade|dealer|invoice"
    r"|acquisition|reserve|floor|bottom|lowest|walk ?away) (in )?(price|value)"
    r"|min(imum)? acceptable)\b"
    rf"|\b({_STAFF}|staff)( s)? (hourly |day |daily )?(rate|fee)\b|^invoice( amount)?$"
    r"|^(cp|buy|buy in|trade|purchase|bought|paid|net|ws|wsp)$"
)
_PAID_BY_CUSTOMERS = re.compile(
    r"\b(shipping|delivery|postage|running|cleaning|parking|extra|additional|for two|for 2|ticket"
    r"|entry|members?|child|adult|energy|fuel|hire|installation|fitting|upgrade|breakfast)\b"
)
_PLAIN_REMARKS = re.compile(rf"(general |other |misc )?({_REMARKS})( \d)?")
_PLAIN_CONTACT = re.compile(rf"(contact )?({_REACH})( (no|number|address|name|person|\d))?")
_ONE_OF_STAFF = re.compile(rf"({_STAFF}|staff|employee)( name)?")
_MOBILE = re.compile(r"(mobile|cell)( phone)?( no| number)?")
_COUNT = re.compile(
    r"((variant|total|current|number|num|no|of|in|on|units?|items?|copies|available) )*"
    r"(stock|inventory|qty|quantity|units|copies|available|hand|remaining"
    r"|(seats|places|spaces|spots|tickets|rooms) (left|available|remaining)"
    r"|(available|remaining) (seats|places|spaces|spots|tickets|rooms))"
    r"( (qty|quantity|count|level|amount|in|on|hand|stock|units|available|left|copies|total))*"
    r"|(current|new) quantity .+|qoh|soh|bestand|lagerbestand|existencias|voorraad"
    r"|(stock|inventory|on hand|qty in stock) (at |in )?(warehouse|store|shop|main|location).*"
)
_HUMP = re.compile(
    r"(?<=[a-z]{3})(?=[A-Z])|(?<=[a-z])(?=[A-Z][a-z]{2})|(?<=[A-Z]{3})(?=[A-Z][a-z]{3})"
    r"|(?<=[a-z])(?=ID\b)"
)
_PARTS = (
    "cost|price|units?|in|on|stock|hand|order|supplier|vendor|customer|name|id|email|phone|buy"
    "|purchase|wholesale|internal|notes?|quantity|qty|standard|list|profit|margin|level|product"
    "|item|retail|sale|re(?=order)"
)
_GLUED = re.compile(rf"(?:{_PARTS}){{2,4}}")
_LABELLED = re.compile(r"([^\W\d][\w ]{0,30}?) ?[:=]")


@lru_cache(maxsize=4096)
def plain_heading(heading: str) -> str:
    """Lower-case words with single spaces: "costPerItem (£)" is "cost per item"."""
    found = re.findall(r"[^\W_]+|%", spaced_heading(heading))
    # A database folds "UnitsInStock" into one word.
    parted = (re.findall(_PARTS, word) if _GLUED.fullmatch(word) else [word] for word in found)
    return " ".join(part for some in parted for part in some).replace("re order", "reorder")


def spaced_heading(heading: str) -> str:
    """Folded, with "unitsInStock" split into words and "WiFi" left whole."""
    return fold(_HUMP.sub(" ", heading))


@lru_cache(maxsize=4096)
def is_internal_field(name: str) -> bool:
    """For a field within a cell, which has no slot that an owner could mark."""
    return counts_stock(name) or name in internal_headings([name, "price"])


def has_internal_label(text: str) -> bool:
    """Whether `text` opens with an internal field, as the tag "supplier:acme" does."""
    found = _LABELLED.match(text)
    return bool(found and is_internal_field(found[1]))


def counts_stock(heading: str) -> bool:
    return not heading.endswith("#") and bool(_COUNT.fullmatch(plain_heading(heading)))


def is_remark(heading: str) -> bool:
    return bool(_PLAIN_REMARKS.fullmatch(plain_heading(heading)))


def _somebody(text: str) -> str | None:
    """The "foster" of "foster phone"."""
    found = _SOMEBODYS.fullmatch(text)
    return found[1] if found and not _PUBLIC_CONTACTS.fullmatch(found[1]) else None


def _reason(text: str, people: Collection[str]) -> str | None:
    """Why a heading is internal whatever the table sells. `people` have a phone or an email."""
    if known := next((why for why, test in _PATTERNS.items() if test.search(text)), None):
        return known
    who = text.removesuffix(" name")
    if _somebody(text) or (who != text and who in people and not _ONE_OF_STAFF.fullmatch(who)):
        return _PERSONAL
    kind = _SOME_REMARKS.fullmatch(text)
    return _NOTES if kind and not _PUBLIC_REMARKS.fullmatch(kind[1]) else None


def internal_headings(headings: Sequence[str], empty: Collection[str] = ()) -> dict[str, str]:
    """Each of a table's headings that looks internal → why.

    Some depend on the others. "Cost" is what customers pay unless there is a price beside it. In a
    table that holds other internal columns, "Notes" are the staff's own. "Vendor" is a supplier,
    except in Shopify's layout, where it is the brand.
    """
    plain = {heading: plain_heading(heading) for heading in headings}
    buying = {
        text
        for text in plain.values()
        if _BUYING_PRICE.search(text) and not _PAID_BY_CUSTOMERS.search(text)
    }
    selling = {text for heading, text in plain.items() if heading not in empty} - buying
    is_sold = any(map(_SELLING_PRICE.search, selling))
    is_advert = any(map(_VACANCY.search, plain.values()))
    people = {who for text in plain.values() if (who := _somebody(text))}
    has_staff = any(_ONE_OF_STAFF.fullmatch(text) for text in plain.values())
    found: dict[str, str] = {}
    before = None
    for heading, text in plain.items():
        reason = _reason(text, people)
        if is_sold and text in buying:
            reason = reason or _COSTS
        elif _PAY.search(text) and not is_advert:
            reason = reason or _WAGES
        elif before in (_SUPPLIERS, _PERSONAL) and _PLAIN_CONTACT.fullmatch(text):
            reason = before  # "Customer, Phone, Email"
        elif has_staff and _MOBILE.fullmatch(text):
            reason = _PERSONAL
        if before := reason:
            found[heading] = reason
    reasons = {reason for heading, reason in found.items() if heading not in empty}
    is_storefront = any(text.endswith("handle") for text in plain.values())
    for heading, text in plain.items():
        if reasons and is_remark(heading):
            found[heading] = _NOTES
        elif _WAGES in reasons and _PLAIN_CONTACT.fullmatch(text):
            found[heading] = _PERSONAL
        elif text in ("vendor", "product vendor", "default vendor") and not is_storefront:
            found[heading] = _SUPPLIERS
    return found
