"""Finding the stored booking that the user means, to recall, amend or cancel it."""

from dataclasses import replace

from slotwise.booking.record import Booking, digest
from slotwise.booking.references import as_reference
from slotwise.booking.services import Services, substance
from slotwise.booking.turn import Note, Progress, Said, Step
from slotwise.core import commands as c
from slotwise.dialogue.base_form import Result
from slotwise.dialogue.form_commit import give_up, withdraw
from slotwise.dialogue.form_details import take
from slotwise.dialogue.form_filling import go_on
from slotwise.dialogue.form_message import CHOICES, DETAILS, ROW_QUESTIONS, FormMessage
from slotwise.dialogue.form_steps import next_step

MOST_WRONG_GUESSES = 5
"""In one conversation. One address may make twice as many in an hour."""
_MOST_RECALLED = 5


def change(services: Services, progress: Progress, said: FormMessage) -> Result | None:
    """`None` if the message is about no stored booking, or about the change under way."""
    action = _action(services, progress, said)
    is_elsewhere = said.stock is None and said.request.domain is not None
    has_any = (progress.references or progress.domain) and not said.cancelled_domain
    if action is None or (is_elsewhere and not (said.code or has_any)):
        return None
    if progress.domain is None or progress.waiting_for == "reference":
        return _look_up(services, progress, said, action)
    is_another = said.code is not None and as_reference(said.code) != progress.reference
    is_another |= said.cancelled_domain not in (None, progress.domain)
    if action == "cancel" and said.has(c.Name):
        is_another |= any(
            one.item != progress.item for one in _of_the_row(services, progress, said)
        )
    if action == "recall" and not is_another:
        found = _meant(services, progress, said)
        notes = _recall(services, progress, found).notes if found else [Note("not_yet_booked")]
        progress, step = next_step(services, progress, said.request)
        return progress, step.after(*notes)
    if not is_another:
        is_mid_change = progress.action == "amend" and progress.waiting_for != "change"
        if action == "cancel" and (progress.action == "book" or is_mid_change):
            return give_up(services, progress)
        if progress.action in (action, "book"):
            return None
    withdraw(services, progress)
    return _look_up(services, progress, said, action, None if is_another else progress.reference)


def has_changes(services: Services, progress: Progress) -> bool:
    amended = services.amended(progress)
    return not amended or substance(progress) != substance(services.about(progress, amended))


def _action(services: Services, progress: Progress, said: FormMessage) -> str | None:
    if said.has(c.Cancel):
        return "cancel"
    if said.has(c.Amend, c.Adjust):
        # With nothing booked, "the 12th instead" changes the dates of a search.
        is_searching = progress.details or progress.waiting_for or said.is_search
        has_nothing = not (progress.domain or progress.references or said.code)
        return None if has_nothing and is_searching and said.has(*DETAILS) else "amend"
    if said.has(c.Recall):
        return "recall"
    if progress.waiting_for == "reference":
        return progress.action if said.code else None
    if progress.domain or said.has(c.Book):
        return None
    if as_reference(said.code or ""):
        return "recall"
    # Straight after a booking, a bare "the 26th" or "what's the total?" is about that booking.
    is_busy = progress.details or progress.waiting_for or said.is_search
    if is_busy or said.has(*ROW_QUESTIONS, *CHOICES, c.AskFree, c.AskNextFree):
        return None
    for latest in services.bookings(progress)[:1] if said.has(*DETAILS, c.AskTotal) else ():
        is_its_row = said.item is None or latest.item_key in said.item.keys
        if is_its_row and latest.domain == said.request.domain and services.stands(latest):
            return "amend" if said.has(*DETAILS) else "recall"
    return None


def _look_up(
    services: Services, before: Progress, said: FormMessage, action: str, known: str | None = None
) -> Result:
    request = said.request
    # What was said while a reference was awaited, or was just found free, is the change.
    is_carried = before.waiting_for == "reference" or (before.waiting_for and not before.domain)
    name = before.noted_for if is_carried else said.stock.name if said.stock else None
    waiting = replace(
        before.idle(),
        domain=name or next(iter(services.stocks)),
        noted_for=name,
        action=action,
        waiting_for="reference",
        details={**before.details, **before.proposal} if is_carried else {},
        adjustment=before.adjustment,
    )
    if code := known or said.code:
        found = [booking] if (booking := _cited(services, waiting, said, code)) else []
    else:
        found = _meant(services, waiting, said)
    if not found:
        return _not_found(services, waiting, said)
    progress = waiting.knowing(found[0].reference)
    if action == "recall":
        return progress.idle(), _recall(services, progress, found)
    about = services.about(replace(progress, waiting_for="change", adjustment=None), found[0])
    if action == "cancel":
        return next_step(services, about, request)
    earlier: list[c.Command] = [c.Give(slot, one, (one,)) for slot, one in waiting.details.items()]
    earlier += [c.Adjust(*waiting.adjustment)] if waiting.adjustment else []
    # The domain in focus need not be that of the booking.
    commands = (*earlier, *(replace(one, domain=None) for one in request.commands))
    row = request.row if request.domain == about.domain else None
    request = replace(request, commands=commands, domain=about.domain, row=row)
    return go_on(services, about, FormMessage(request, services.stock(about)), is_new=True)


def _is_barred(services: Services, progress: Progress, said: FormMessage) -> bool:
    address = said.request.address
    guesses = services.store.wrong_guesses(digest(address), services.clock) if address else 0
    return progress.wrong_guesses >= MOST_WRONG_GUESSES or guesses >= 2 * MOST_WRONG_GUESSES


def _cited(services: Services, progress: Progress, said: FormMessage, code: str) -> Booking | None:
    reference = as_reference(code)
    if not reference or (
        reference not in progress.references and _is_barred(services, progress, said)
    ):
        return None
    booking = services.store.get(reference)
    is_known = booking and booking.status != "refused" and booking.domain in services.stocks
    return booking if is_known else None


def _not_found(services: Services, progress: Progress, said: FormMessage) -> Said:
    if said.code and _is_barred(services, progress, said):
        return progress.idle(), services.step(progress, "refused", "too_many_guesses", "ask_us")
    if as_reference(said.code or ""):  # anything else could never have been right
        progress = replace(progress, wrong_guesses=progress.wrong_guesses + 1)
        if address := said.request.address:
            services.store.count_wrong_guess(digest(address), services.clock)
    stock, commands = services.stock(progress), said.request.commands
    progress, _ = take(stock, stock.general.terms, progress, commands, services.clock.wall())
    for adjust in c.of_kind(c.Adjust, commands):
        progress = replace(progress, adjustment=(adjust.way, adjust.amount))
    if said.code:
        return progress, services.step(progress, "unknown reference", "unknown_reference")
    notes = ["nothing_booked"] * (progress.action == "recall" and not progress.references)
    return progress, services.step(progress, "need reference", *notes, "need_reference")


def _of_the_row(services: Services, progress: Progress, said: FormMessage) -> list[Booking]:
    keys, domain = said.item.keys if said.item else (), said.request.domain
    return [b for b in services.bookings(progress) if b.domain == domain and b.item_key in keys]


def _meant(services: Services, progress: Progress, said: FormMessage) -> list[Booking]:
    """This conversation's bookings, the likeliest first: by row, place, day or domain."""
    found = [b for b in services.bookings(progress) if said.cancelled_domain in (None, b.domain)]
    if said.has(c.Name) and said.item:
        # "Change it to the Tandem" names what a booking is to become.
        found = _of_the_row(services, progress, said) or ([] if said.has(c.Cancel) else found)
    domain = said.request.domain
    standing = [one for one in reversed(found) if services.stands(one)]
    for pick in c.of_kind(c.Choose, said.request.commands) if said.has(c.Cancel) else ():
        if 0 < abs(pick.position) <= len(standing):
            return [standing[pick.position - (pick.position > 0)]]
    found.sort(key=lambda x: (not services.stands(x), not _is_dated(x, said), x.domain != domain))
    return found


def _is_dated(booking: Booking, said: FormMessage) -> bool:
    """Whether the message tells it by its day. A day that is all of a change is the new one."""
    gives, day = c.of_kind(c.Give, said.request.commands), f"{booking.starts}"[: len("2027-01-01")]
    if not (said.has(c.Cancel, c.Recall, c.Adjust) or gives[1:]):
        return False
    return any(day in x.values or (x.within and x.within[0] <= day <= x.within[1]) for x in gives)


def _recall(services: Services, progress: Progress, bookings: list[Booking]) -> Step:
    """Those that stand, or else the likeliest."""
    told = [one for one in bookings if services.stands(one)][:_MOST_RECALLED] or bookings[:1]
    notes = []
    for booking in reversed(told):  # in the order that "the first one" counts in
        name = {"cancelled": "already_cancelled", "pending": "unconfirmed"}.get(booking.status)
        notes.append(Note(name or "reminded", about=services.about(progress, booking)))
        if booking.total_text and not name:
            notes.append(Note("total", {"total": booking.total_text}))
    return services.step(services.about(progress, told[0]), "reminded", *notes, priced=told[0])
