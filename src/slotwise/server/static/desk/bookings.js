// Bookings by day, with search and cancel.

import { call } from "../chat/api.js";
import { ask, button, element } from "../chat/dom.js";
import { factList } from "../chat/replies.js";
import { blocksPart } from "./blocks.js";
import { outline } from "./outline.js";
import { chip, dayText, field, filteredList, heading, momentText, note, query, select } from "./parts.js";

const LAST_DAY = "2999-01-01";
const STATUSES = { confirmed: "Confirmed", pending: "In doubt", cancelled: "Cancelled", refused: "Refused" };

const whatOf = ({ item, domain, quantity }) => `${quantity > 1 ? `${quantity} × ` : ""}${item ?? outline.domains[domain]?.label ?? domain}`;

function factsOf({ facts, party, total_text }) {
  const isPartyTold = facts.some(([, value]) => value === String(party));
  const all = [...facts, ["Party", !isPartyTold && party], ["Total", total_text]];
  return factList(all.filter(([, value]) => value), "inline");
}

function bookingElement(booking, cancel) {
  const { reference, status, created } = booking;
  const mayCancel = status === "confirmed" || status === "pending";
  const name = element("strong", { dir: "auto" }, whatOf(booking));
  const about = element("div", {}, name, " ", chip(STATUSES[status], status), factsOf(booking), note(`${reference} · made ${momentText(created)}`));
  return element("div", { className: "item" }, about, mayCancel && button("Cancel", () => cancel(booking), { ariaLabel: `Cancel ${reference}` }));
}

function dayHeading(day, from) {
  if (from && day < from) return "Began earlier";
  const text = dayText(day, { dateStyle: "full" });
  return day === outline.today ? `Today, ${text}` : text;
}

// A search looks through all days, since a caller's booking may be on any.
const firstDay = ({ search, order, from }) => (search || order ? null : from || outline.today);

export async function bookingsView(named) {
  if (!Object.values(outline.domains).some((one) => one.is_bookable)) {
    return element("section", {}, heading("h2", "Bookings"), note("This assistant takes no bookings. A slot with “use: book” in assistant.yaml makes it take them."));
  }
  const search = element("input", { type: "search", maxLength: 200, value: named.get("search") ?? "", placeholder: "Name, phone or reference" });
  const from = element("input", { type: "date", min: "1971-01-01", max: LAST_DAY, value: named.get("from") ?? outline.today });
  const order = select([["", "By day"], ["latest", "Latest made"]], named.get("order"));
  const status = element("p", { className: "done", role: "status" });

  function read(wanted, page) {
    const first = firstDay(wanted);
    from.disabled = !first;
    if (first && !from.validity.valid) return [];
    return call("GET", `v1/bookings?${query({ during: first && `${first}..${LAST_DAY}`, search: wanted.search.trim(), ...page })}`);
  }

  function draw(bookings, wanted) {
    const first = firstDay(wanted);
    const days = bookings.map((one) => dayHeading(one.day, first));
    return bookings.flatMap((one, at) => [...(days[at] === days[at - 1] ? [] : [element("h3", {}, days[at])]), bookingElement(one, cancel)]);
  }

  async function cancel(booking) {
    const body = [element("p", {}, element("strong", {}, whatOf(booking))), factsOf(booking), element("p", {}, "This cannot be undone.")];
    const submit = () => call("POST", `v1/bookings/${encodeURIComponent(booking.reference)}/cancel`);
    const title = `Cancel ${booking.reference}?`;
    if (!(await ask({ title, body, submit, yes: "Cancel the booking", no: "Keep it", isDestructive: true }))) return;
    status.textContent = `${booking.reference} is cancelled.`;
    await list.reload();
    search.focus({ preventScroll: true });
  }

  const whenEmpty = (wanted) => (wanted.search ? "No booking matches." : firstDay(wanted) ? "Nothing is booked from this day on." : "Nothing has been booked yet.");
  const [list, blocks] = await Promise.all([filteredList("bookings", { search, from, order }, read, draw, whenEmpty), blocksPart(status)]);
  const fields = element("div", { className: "fields" }, field("Search", search), field("From", from), field("Order", order));
  return element("section", {}, heading("h2", "Bookings", blocks.opener), fields, status, blocks.list, ...list.parts);
}
