"""CLINC150 as lessons: what is off topic, and talk about the talk, each in a simulated setting."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from slotwise.core import commands as c
from slotwise.importers.source import Source, expecting
from slotwise.simulation.lesson import Lesson

_TALK: Mapping[str, c.Command] = {
    "greeting": c.Talk("hello"),
    "thank_you": c.Talk("thanks"),
    "goodbye": c.Talk("bye"),
    "repeat": c.Talk("repeat"),
    "are_you_a_bot": c.Talk("help"),
    "what_can_i_ask_you": c.Talk("help"),
    "what_is_your_name": c.Talk("help"),
    "maybe": c.Talk("wait"),
    "yes": c.Affirm(),
    "no": c.Deny(),
}
_TALK_WEIGHT = 3
# Money is often a question for the business. Banking77 shares texts with these and `find_phone`.
_DOMAINS_LEFT_OUT = ("banking", "credit_cards")
_MAY_BE_ON_TOPIC = frozenset(
    ("confirm_reservation", "how_busy", "ingredients_list", "calories", "nutrition_info",
     "restaurant_reviews", "restaurant_reservation", "meal_suggestion", "restaurant_suggestion",
     "cancel_reservation", "accept_reservations", "recipe", "cook_time", "order_status", "order",
     "calendar", "calendar_update", "uber", "schedule_maintenance", "mpg", "distance", "gas_type",
     "directions", "travel_suggestion", "book_flight", "book_hotel", "car_rental", "carry_on",
     "flight_status", "insurance", "insurance_change", "schedule_meeting", "cancel", "user_name",
     "change_user_name", "reset_settings", "make_call", "play_music", "who_do_you_work_for",
     "lost_luggage", "travel_notification", "exchange_rate", "where_are_you_from", "direct_deposit",
     "find_phone")
)  # fmt: skip

Remark = tuple[str, c.Command]


@dataclass(frozen=True)
class SmallTalk:
    entries: Sequence[Remark]

    @classmethod
    def read(cls, corpus: Source) -> Self:
        with expecting("clinc", corpus.path):
            domains, data = corpus.json("domains.json"), corpus.json("data_full.json")
            left_out = _MAY_BE_ON_TOPIC.union(*(domains[name] for name in _DOMAINS_LEFT_OUT))
            return cls(
                [
                    (text, _TALK.get(intent, c.Talk("off_topic")))
                    for text, intent in data["train"]
                    if intent not in left_out
                    for _ in range(_TALK_WEIGHT if intent in _TALK else 1)
                ]
            )

    def lessons(self, remark: Remark, settings: Iterator[Lesson]) -> Iterator[Lesson]:
        """The remark in place of the message of the next of `settings`."""
        (text, command), setting = remark, next(settings)
        # After a question for a slot, a yes, a no or a "not sure" may be its answer.
        if not (setting.scene.slot and command in (c.Affirm(), c.Deny(), c.Talk("wait"))):
            yield replace(setting, user=text, commands=(command,))
