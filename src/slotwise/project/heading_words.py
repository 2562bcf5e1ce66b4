"""The words of a heading that say what kind of column it heads."""

from slotwise.core.roles import REMARKS


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CODES = _words("""
    id code sku ref reference serial isbn isbn13 isbn10 issn ean upc gtin mpn barcode barcodes uuid
    vin crn asin reg registration no nr number plate shelfmark
""")
CONTACTS = _words("phone telephone mobile fax email mail whatsapp")
POSTCODES = _words("postcode zip zipcode postal pincode")
PROSE = REMARKS | {"body", "review", "reviews"}
PEOPLE = _words("""
    author authors artist artists instructor instructors teacher tutor speaker speakers director
    lecturer professor composer performer trainer coach presenter illustrator editor creator host
    faculty
""")
PLACES = _words("address street venue")
LISTS = _words("""
    tags categories cuisines cuisine amenities features genres genre allergens ingredients languages
    facilities sizes colours colors subjects keywords skills options toppings dietary topics extras
    materials services collections labels equipment specialties platforms cast
""")
DAYS = _words("days day meets weekday weekdays schedule pattern")
PRICES = _words("""
    price prices cost fee fees rent fare charge deposit salary mrp msrp rrp tuition tariff admission
    pricing retail srp sp sell preis prix precio prezzo prijs preco pris cena hinta fiyat harga
    цена ціна
""")
RATES_OF_MONEY = _words("""
    rate rates final daily hourly nightly weekly monthly day hour night week month room base rental
    hire per net standard weekend weekday rack selling sale new unit item
""")
"""A heading of these alone is a price, as "interest rate" and "refresh rate" are not."""
SIDE_PRICES = _words("""
    deposit compare was original regular list rrp msrp mrp old cleaning service shipping delivery
    net actual extra booking tax present member child concession discount sqft late new weekend
    ex excl excluded excluding min max
""")
PAID = _words("""
    sale selling special offer discount discounted reduced promo current final deposit fee fees
    shipping delivery postage tax vat gst surcharge extra extras additional member members child
    children kids concession student senior junior group early advance online per hourly daily
    weekly nightly monthly hour day night week month weekday midweek season peak min minimum low
    lowest from starting small medium half glass single lunch takeaway economy saving savings off
    cleaning parking hoa bond refill drop regular standard rent tuition resident state abv bid
""")
"""With one of these words, an amount below the price is something else that customers pay."""
BANDS = _words("range level band tier bracket category class")
PICTURES = _words(
    "image images img photo photos picture pictures thumbnail thumb cover poster logo"
)
LINKS = _words("url link website web homepage")
TIMES = _words("time opens closes opening closing start starts end ends begin")
LENGTHS = _words("duration length runtime scale ratio")
COUNTED = _words("number count beds bedrooms bathrooms baths rooms")
THINGS = _words("""
    product item dish course event listing property book menu restaurant hotel room car vehicle
    class service business tour food drink wine movie film job venue place treatment show activity
    session workshop game article full display post model
""")
MAKERS = _words("make brand manufacturer marque company")
HOLDS_PEOPLE = _words("capacity sleeps accommodates guests occupancy berths seats passengers")
AT_LEAST = HOLDS_PEOPLE | _words("""
    rating ratings score max maximum experience bedrooms beds bed bathrooms baths bath stars ram
    storage memory battery reviews votes sqft square
""")
AT_MOST = _words("""
    weight distance duration min minimum wait mileage milage odometer driven calories kcal grams
""")
