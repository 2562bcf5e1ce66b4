"""Telling from its heading that a column is not for visitors."""

import re
from collections.abc import Collection, Sequence

from slotwise.core.text import fold

STOCK = "stock counts"
_COSTS, _SUPPLIERS, _WAGES = "costs and margins", "suppliers", "pay"
_PERSONAL, _NOTES = "people's details", "internal notes"

_PEOPLE = (
    "customer|client|buyer|purchaser|owner|landlord|tenant|borrower|patron|member|guest|student"
    "|patient|employee|staff|seller|consignor|donor|attendee|parent guardian|guardian|keeper|user"
)
_STAFF = "instructor|teacher|tutor|trainer|coach|driver|manager|cleaner|chef|volunteer|rep|host"
_REACH = "e ?mail|phone|telephone|tel|mobile|cell|address|contact"
_REMARKS = "notes?|comments?|remarks?|memos?"
_ALWAYS = {
    _COSTS: (
        r"\b(margins?|mark ?up|(?<!non )profits?|cogs?|commission|revenue|landed|(gp|gm) (%|pct))\b"
        r"|^g[pm]$|\bcost (price|of goods|to us|basis|cent(re|er))\b"
        r"|\b(our|purchase|buy|buying|acquisition|wholesale|dealer|food|ingredients?) costs?\b"
        r"|\b(units?|total|qty|quantity|number) (sold|sales)\b|^sales( ytd| total| count)?$"
    ),
    _SUPPLIERS: (
        r"\b(suppliers?|wholesalers?|distributors?|re ?order(ed|ing)?|purchase order|po (no|number)"
        r"|(bought|purchased|acquired|sourced) (from|for|at)|(bin|warehouse) (location|no))\b"
        rf"|\bvendor( s)? ({_REACH}|name|sku|code|id|ref|price|cost|part)\b|^bin$"
    ),
    _PERSONAL: (
        rf"\b({_PEOPLE})s?( s)? (first |last |full |home )?({_REACH}|name|surname|id|details)\b"
        rf"|\b({_STAFF}|personal|private|home|emergency)( s)? ({_REACH})\b"
        r"|^(current )?(customer|client|buyer|owner|landlord|tenant|borrower|patron|patient|donor)$"
        r"|\b(booked|reserved|borrowed|bought|donated|created|updated|modified|edited|added"
        r"|entered|approved|held|rented|hired) by\b|\b(sold|let|lent|loan|loaned|out|assigned) to\b"
        r"|\b(dob|date of birth|birth ?date|ssn|social security|national insurance|ni number"
        r"|passport|iban|bank (account|details)|account (no|number)|sort code|card number|tax id"
        r"|next of kin|ip address|attendee list|sick (days|leave))\b"
    ),
    _NOTES: (
        rf"\b(internal|private|staff|admin|office|agent|manager|buyer|owner|purchase|purchasing"
        rf"|hidden|team|hr|dealer|workshop|{_PEOPLE})s?( s)? ({_REMARKS})\b"
        rf"|\b({_REMARKS}) (for |to )?(internal|private|staff|admin|office|self)\b"
        r"|\binternal (id|code|ref|reference|sku|name|use|only|status|price|cost|rating|tags?"
        r"|info|description|flag)\b|^(internal|admin)\b$|\w internal$"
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
_PAY = re.compile(r"\b(salary|salaries|wages?|payroll|compensation|pay (rate|grade|band))\b|\bpay$")
_VACANCY = re.compile(r"\b(apply|vacanc(y|ies)|closing date|deadline|posted|job (type|url|link))\b")
_SELLING_PRICE = re.compile(
    r"\b(price(?! (range|level|band|tier))|rrp|msrp|mrp|retail|sell|selling|tuition|asking"
    r"|(daily|nightly|hourly|day|room) rate)\b|^(rate|fees?|rent|charge)\b"
)
_BUYING_PRICE = re.compile(
    r"\b(costs?|wholesale|\w+(?<!is) paid|(purchase|buy|buying|bought|trade|dealer|invoice"
    r"|acquisition|reserve|floor|bottom|lowest|walk ?away) (in )?(price|value)|min(imum)? acceptable)\b"
    r"|^(cp|buy|buy in|trade|purchase|bought|paid)$"
)
_PAID_BY_CUSTOMERS = re.compile(
    r"\b(shipping|delivery|postage|running|cleaning|parking|extra|additional|for two|for 2|ticket"
    r"|entry|members?|child|adult|energy|fuel|hire|installation|fitting|upgrade|breakfast)\b"
)
_PLAIN_REMARKS = re.compile(rf"(general |other |misc )?({_REMARKS})( \d)?")
_PLAIN_CONTACT = re.compile(rf"(contact )?({_REACH})( (no|number|address|name|person|\d))?")
_COUNT = re.compile(
    r"((variant|total|current|number|num|no|of|in|on|units?|items?|copies|available) )*"
    r"(stock|inventory|qty|quantity|units|copies|available|hand|remaining"
    r"|(seats|places|spaces|spots|tickets|rooms) (left|available|remaining)"
    r"|(available|remaining) (seats|places|spaces|spots|tickets|rooms))"
    r"( (qty|quantity|count|level|amount|in|on|hand|stock|units|available|left|copies|total))*"
    r"|(current|new) quantity .+"
)


def plain_heading(heading: str) -> str:
    """Lower-case words with single spaces: "costPerItem (£)" is "cost per item"."""
    return " ".join(re.findall(r"[^\W_]+|%", fold(re.sub(r"(?<=[a-z]{3})(?=[A-Z])", " ", heading))))


def counts_stock(heading: str) -> bool:
    return bool(_COUNT.fullmatch(plain_heading(heading)))


def is_remark(heading: str) -> bool:
    return bool(_PLAIN_REMARKS.fullmatch(plain_heading(heading)))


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
    found: dict[str, str] = {}
    before = None
    for heading, text in plain.items():
        reason = next((why for why, test in _PATTERNS.items() if test.search(text)), None)
        if is_sold and text in buying:
            reason = reason or _COSTS
        elif _PAY.search(text) and not is_advert:
            reason = reason or _WAGES
        elif before in (_SUPPLIERS, _PERSONAL) and _PLAIN_CONTACT.fullmatch(text):
            reason = before  # "Customer, Phone, Email"
        if before := reason:
            found[heading] = reason
    reasons = {reason for heading, reason in found.items() if heading not in empty}
    is_storefront = any(text.endswith("handle") for text in plain.values())
    for heading, text in plain.items():
        if reasons and is_remark(heading):
            found[heading] = _NOTES
        elif _WAGES in reasons and _PLAIN_CONTACT.fullmatch(text):
            found[heading] = _PERSONAL
        elif text == "vendor" and not is_storefront:
            found[heading] = _SUPPLIERS
    return found
