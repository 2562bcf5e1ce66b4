"""The one list of rules that stands between every model and the dialogue."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from slotwise.core.commands import Affirm, Answer, Commands, Deny, Name, Talk, of_kind
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.rules import (
    acts,
    amounts,
    answers,
    booking_acts,
    bookings,
    corrections,
    dead_ends,
    descriptions,
    fixed_answers,
    guesses,
    leftovers,
    likeness,
    orders,
    parties,
    places,
    plain_details,
    question_words,
    questions,
    rows,
    timetables,
    trips,
    unknown_values,
    values,
    wishes,
)

_OF_NO_DOMAIN = (Talk, Answer, Affirm, Deny)

Rule = Callable[[Commands, Evidence], Commands]

RULES: tuple[Rule, ...] = (
    # Drop what the words do not support, and spell the rest as the table does.
    guesses.doubt_names,
    rows.keep_to_the_schema,
    places.stay_in_the_domain,
    places.follow_the_noun,
    places.follow_the_party,
    trips.follow_the_direction,
    wishes.carry_over,
    rows.ground_names,
    guesses.doubt_exclusions,
    guesses.doubt_what_is_dropped,
    values.ground_values,
    amounts.ground_amounts,
    unknown_values.place_unknown_values,
    questions.ground_questions,
    unknown_values.ground_free_wishes,
    acts.doubt_choices,
    guesses.doubt_the_slot,
    guesses.doubt_the_pick,
    likeness.weigh_the_acts,
    guesses.list_what_there_is,
    guesses.doubt_the_count,
    bookings.ground_details,
    acts.doubt_booking_acts,
    booking_acts.book_when_told_to,
    booking_acts.cancel_only_when_told_to,
    acts.judge_the_topic,
    booking_acts.add_plain_booking_questions,
    booking_acts.add_plain_changes,
    booking_acts.take_the_same_dates,
    answers.read_as_the_answer,
    # Add what the words leave in no doubt.
    wishes.search_beside_the_row,
    rows.add_named_rows,
    rows.keep_the_whole_name,
    rows.choose_by_a_names_number,
    rows.follow_the_named_row,
    trips.add_the_ends_of_a_trip,
    trips.arrive_for_the_booking,
    bookings.cite_references,
    fixed_answers.match_fixed_answers,
    fixed_answers.prefer_the_table,
    questions.ask_and_do_not_wish,
    questions.wish_and_do_not_ask,
    questions.search_and_do_not_ask,
    acts.add_plain_acts,
    orders.order_each_domain,
    orders.add_both_ends,
    orders.doubt_orders,
    plain_details.add_plain_details,
    plain_details.add_plain_quantity,
    parties.seat_the_party,
    wishes.add_plain_wishes,
    timetables.read_the_timetable,
    orders.lean_towards,
    questions.add_plain_questions,
    places.ask_before_moving_on,
    questions.ask_again_of_another,
    question_words.answer_the_question_word,
    question_words.answer_how_much,
    guesses.ask_of_them_all,
    leftovers.hear_the_need_in_a_story,
    leftovers.account_for_what_is_sought,
    fixed_answers.hear_the_wish_for_a_person,
    descriptions.consult_descriptions,
    wishes.join_wishes,
    # Say what is in doubt, and commit to nothing that is.
    dead_ends.leave_the_unfit_row,
    dead_ends.widen_the_noun,
    amounts.ask_when_unsure,
    amounts.tell_of_unused,
    corrections.follow_corrections,
    answers.require_whole_consent,
)
_OF_DOMAINS = (
    places.stay_in_the_domain,
    places.follow_the_noun,
    places.follow_the_party,
    trips.add_the_ends_of_a_trip,
)


class Edit(NamedTuple):
    """What one rule did."""

    rule: str
    removed: Commands
    added: Commands


def verify(
    commands: Commands, evidence: Evidence, rules: tuple[Rule, ...] = RULES
) -> tuple[Commands, tuple[Edit, ...]]:
    edits = []
    placed = (
        x if x.domain or isinstance(x, _OF_NO_DOMAIN) else replace(x, domain=evidence.domain)
        for x in commands
    )
    commands = tuple(placed)
    for rule in rules:
        after = tuple(dict.fromkeys(rule(commands, evidence)))
        removed = tuple(one for one in commands if one not in after)
        added = tuple(one for one in after if one not in commands)
        if removed or added:
            edits.append(Edit(rule.__name__, removed, added))
        commands = tuple(replace(x, origin=rule.__name__) if x in added else x for x in after)
        named = [one.domain for one in of_kind(Name, commands)]
        named = named or [one.domain for one in added if one.domain and rule in _OF_DOMAINS]
        if named and all(one.domain != evidence.domain for one in commands):
            evidence = replace(evidence, domain=named[-1])
    return commands, tuple(edits)
