"""The columns of an export that are there for the program that wrote it."""

import re
from collections.abc import Sequence

from slotwise.core.privacy import plain_heading
from slotwise.core.text import fold
from slotwise.core.values import parse_answer
from slotwise.project.heading_words import PICTURES
from slotwise.tables.variants import PRODUCT_KINDS

_MACHINERY = re.compile(
    r"lat|latitude|lon|long|lng|longitude|product page|google product category"
    r"|(url |reference )?handle( id)?|slug|token|field type|seo .*|meta .*|google shopping .*"
    r"|.* alt( text)?"
    r"|(image )?position|(sort|display|menu) (order|index)|sort|order|index|row( id| no| number)?"
    r"|unnamed \d+|s ?(no|n)|s[lr] no"
    r"|(?!.*\b(price|rate (in|ex)\w*|fee|rent|total|road|council|property)\b)"
    r".*\b(tax|taxable|vat)\b(?! band).*"
    r"|.*inventory (tracker|policy)|.*fulfill?ment service|.*requires shipping|shipping class"
    r"|continue selling .*|gift card|.*weight unit.*|unit price (total|base) measure.*"
    r"|(is )?featured|date sale price \w+|on sale|(allow )?backorders.*|sold individually"
    r"|allow customer reviews|low stock .*|stock alert .*|manage stock|download (limit|expiry.*)"
    r"|parent( sku| id)?|grouped products|up ?sells?.*|cross ?sells?.*|related skus|button text"
    r"|(product )?(option|attribute|variation) ?\d+ .*|option (name|value) \d+|variant image.*"
    r"|(date )?(last )?(created|updated|modified|edited|deleted|archived|scraped|synced)"
    r"( at| on| date| time)?|.* timestamp"
    r"|(event )?(time ?zone|sticky .*|show map.*|currency position)|allow (comments|trackbacks.*)"
    r"|(store view|attribute set) code|product websites|url key|use config .*|is qty decimal"
    r"|(out of stock|min cart|max cart) qty|notify on stock .*|configurable variation.*|variants"
    r"|(custom|page) (design|layout).*"
    r"|(related|crosssell|upsell|associated) \w+|(enable )?qty increments|website id"
    r"|product option \w+ ?\d|display product options in|admin graphql .*|published (scope|at)"
    r"|(.* )?(cta|button|call to action)( (label|text))?"
    r"|timestamp|(included|price|compare at price) (international|united \w+)"
)
_KINDS_OF_PRODUCT = {
    *PRODUCT_KINDS,
    "physical",
    "service",
    "downloadable",
    "virtual",
    "configurable",
    "digital",
}


def is_machinery(heading: str, texts: Sequence[str]) -> bool:
    text = plain_heading(heading)
    if text in ("type", "product type", "product type non editable", "item type") or (
        "simple" in texts and not _MACHINERY.fullmatch(text)  # WooCommerce's, in any language
    ):
        return all(_KINDS_OF_PRODUCT.issuperset(fold(one).split(", ")) for one in texts)
    if heading.startswith("Included / "):  # in one of Shopify's markets
        return True
    if text.removeprefix("has ") in PICTURES:  # whether there is one
        return all(map(parse_answer, texts))
    if text == "options":  # as a shop's JSON describes them
        return all(one.startswith("name: ") for one in texts)
    if text in ("order", "position", "index", "rownames"):
        return all(map(str.isdecimal, texts))
    if re.search(r"\b(grams|weight|length|width|height)\b", text) and "unit" not in text:
        return all(not one.strip("0.") for one in texts)
    return not text or bool(_MACHINERY.fullmatch(text))
