"""Taskmaster's annotations as slots: `movie_ticket.name.movie.accept` is `movie_name`."""

from functools import cache

from slotwise.project.headings import slot_name

_OUTCOMES = {"accept", "reject", "flight_booked", "hotel_booked", "ticket_booking"}
"""These say how a transaction went, and name no slot."""
_REWORDED = {
    "date.appt": "appointment_date",
    "date.depart": "departure_date",
    "date.depart_intermediate": "intermediate_date",
    "date.depart_origin": "departure_date",
    "describes_album": "album_description",
    "describes_artist": "artist_description",
    "describes_genre": "genre_description",
    "describes_track": "track_description",
    "describes_type.music": "music_type_description",
    "destination1": "destination",
    "destination2": "second_destination",
    "duration.estimate": "estimated_duration",
    "from": "origin",
    "from.time": "departure_time",
    "num.drink": "number_of_drinks",
    "num.pax": "number_of_passengers",
    "offical_description": "official_description",
    "price.estimate": "estimated_price",
    "reason.appt": "appointment_reason",
    "record.games_ahead": "games_ahead",
    "record.games_back": "games_back",
    "seatingticket_booking": "seating",
    "stops.location": "stop_location",
    "time.appt": "appointment_time",
    "time.duration": "duration",
    "to": "destination",
    "to.time": "arrival_time",
}


@cache
def slot_of(annotation: str) -> str | None:
    """`None` for an annotation of the whole transaction, such as `pizza_ordering.accept`."""
    _, *parts = annotation.replace(" ", "").split(".")
    if not (parts := [part for part in parts if part and part not in _OUTCOMES]):
        return None
    words = ["number of", *parts[1:]] if parts[0] == "num" else parts[::-1]
    return _REWORDED.get(".".join(parts)) or slot_name(" ".join(words), ())
