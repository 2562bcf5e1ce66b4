// The visitor's page. Its conversation lasts as long as the browser's tab.

import { call } from "./api.js";
import { ask, byId, element, report } from "./dom.js";
import { focusBox, listen, reveal, showNext, showOpening, showTurns } from "./log.js";
import { memory } from "./memory.js";
import { Outbox } from "./outbox.js";
import { turnElement } from "./replies.js";

const [kept, save] = memory("visitor", { token: null, unsent: [], bookings: {} });
let opening = null;
let visit = newVisit(kept.token, kept.unsent);

// "Start again" makes another, so whatever an earlier one still waits for has nowhere to show.
function newVisit(token = null, unsent = []) {
  const made = { token, turns: [], isRead: !token };
  made.outbox = new Outbox((message) => deliver(made, message), show, unsent);
  return made;
}

const bookingLine = ({ reference, item, when }) => [element("b", {}, reference), ` · ${[item, when].filter(Boolean).join(", ")}`];

function show() {
  Object.assign(kept, { token: visit.token, unsent: visit.outbox.messages });
  save();
  const lines = Object.values(kept.bookings).map((one) => element("li", {}, "Booking ", ...bookingLine(one)));
  byId("references").replaceChildren(...lines);
  byId("references").hidden = !lines.length;
  showOpening(opening);
  showTurns(visit.turns, (turn) => turnElement(turn.user, turn));
  showNext(visit.isRead ? (visit.turns.at(-1) ?? opening) : null, visit.outbox);
  reveal();
}

function noteBooking({ booking }) {
  const { status, reference, item, when } = booking ?? {};
  if (status === "booked" || status === "amended") kept.bookings[reference] = { reference, item, when };
  if (status === "cancelled") delete kept.bookings[reference];
}

// The store knows best: a message that seemed to fail may have been answered, and have booked.
async function readTurns(own) {
  own.turns = await call("GET", "chat/messages", undefined, { "Visitor-Token": own.token });
  own.isRead = true;
  own.turns.forEach(noteBooking);
  report(null);
  own.outbox.drop((message) => own.turns.some((turn) => turn.key === message.key));
}

async function deliver(own, message) {
  const { text, key } = message;
  await restored;
  const isReturning = Boolean(own.token);
  own.token ??= (await call("POST", "chat/visitors")).token;
  show();
  let said;
  try {
    said = await call("POST", "chat/messages", { text }, { "Visitor-Token": own.token, "Idempotency-Key": key });
  } catch (error) {
    if (error.status !== 404 || !isReturning || own !== visit) throw error;
    forget(own);
    return deliver(own, message);
  }
  noteBooking(said);
  if (!own.turns.some((turn) => turn.key === key)) own.turns.push({ ...said, user: text, key });
  if (!own.isRead || own.outbox.messages.some((one) => one.failure)) await readTurns(own).catch(() => {});
  if (!opening) greet();
}

// The conversation has expired, or the owner has deleted it.
function forget(own) {
  Object.assign(own, { token: null, turns: [], isRead: true });
  byId("notice").textContent = "Your earlier conversation has ended, so this is a new one.";
  show();
}

async function greet() {
  opening = await call("GET", "chat/greeting").catch(() => null);
  show();
}

function mayStartAgain() {
  const made = new Set(visit.turns.map((turn) => turn.booking?.reference));
  const standing = Object.values(kept.bookings).filter((one) => made.has(one.reference));
  const body = [
    element("p", {}, "This clears the chat. What you have booked stands, and its reference stays at the top while this tab is open:"),
    ...standing.map((one) => element("p", {}, ...bookingLine(one))),
  ];
  return !standing.length || ask({ title: "Start again?", body, yes: "Start again", no: "Keep the chat" });
}

byId("new").addEventListener("click", async () => {
  if (!(await mayStartAgain())) return;
  const earlier = visit;
  visit = newVisit();
  earlier.outbox.drop(() => true);
  byId("notice").textContent = "";
  report(null);
  focusBox();
});

byId("reach")?.addEventListener("click", () => {
  byId("contact").hidden = !byId("contact").hidden;
  byId("reach").ariaExpanded = !byId("contact").hidden;
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog")) parent.postMessage({ close: true }, "*");
});

// A frame may not focus itself unasked.
addEventListener("message", (event) => {
  if (event.source === parent && event.data === "focus") focusBox();
});

async function restore(own) {
  try {
    if (own.token) await readTurns(own);
  } catch (error) {
    if (own !== visit) return;
    if (error.status === 404) forget(own);
    else report(error);
  }
}

const restored = restore(visit);
listen((text) => {
  byId("notice").textContent = "";
  visit.outbox.add(text);
});
show();
greet();
if (parent === window) focusBox();
else parent.postMessage({ ready: true }, "*");
