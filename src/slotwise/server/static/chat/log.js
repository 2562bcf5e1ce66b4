// The conversation on the screen, and the box under it: the elements of talk.html.

import { button, byId, element } from "./dom.js";
import { replyElement, userElement } from "./replies.js";

const log = byId("log");
const box = byId("message");
const sources = new WeakMap();
let say;

// On a touch screen, focus would bring up the keyboard over the reply.
export function focusBox() {
  (matchMedia("(pointer: coarse)").matches ? log : box).focus({ preventScroll: true });
}

// To the end, but never past the start of the last reply.
export function reveal() {
  const last = byId("outbox").children.length ? null : [...log.querySelectorAll(".reply")].at(-1);
  log.scrollTop = last ? last.offsetTop - 8 : log.scrollHeight;
}

export function listen(send) {
  say = send;
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    box.value = "";
    box.focus();
    if (text) send(text);
  });
  new ResizeObserver(reveal).observe(log); // a phone was turned, or its keyboard came up
}

// Only what differs is drawn again, so that focus stays and a screen reader tells just the news.
function patch(holder, items, draw) {
  const shown = [...holder.children];
  items.forEach((item, at) => {
    const source = JSON.stringify(item);
    if (shown[at] && sources.get(shown[at]) === source) return;
    const drawn = draw(item);
    sources.set(drawn, source);
    if (shown[at]) shown[at].replaceWith(drawn);
    else holder.append(drawn);
  });
  shown.slice(items.length).forEach((one) => one.remove());
}

export const showOpening = (opening) => patch(byId("opening"), opening ? [opening] : [], replyElement);

export const showTurns = (turns, draw) => patch(byId("turns"), turns, draw);

function refocusing(action) {
  return () => {
    focusBox();
    action();
  };
}

function unsentElement(outbox, { key, text, failure }) {
  if (!failure) return element("div", { className: "turn pending" }, userElement(text));
  const isIt = (one) => one.key === key;
  const retry = button("Retry", refocusing(() => outbox.send(outbox.messages.find(isIt))));
  const remove = button("Remove", refocusing(() => outbox.drop(isIt)));
  const why = element("span", { className: "warning", role: "alert" }, element("b", {}, "Not sent. "), failure);
  return element("div", { className: "turn failed" }, userElement(text), element("div", { className: "unsent" }, why, retry, remove));
}

// What may be said after the reply `last`, and what has been said and not answered yet.
export function showNext(last, outbox) {
  const messages = outbox?.messages ?? [];
  const isReadBack = last?.booking?.status.startsWith("confirm") ?? false;
  const isWaiting = messages.some((one) => !one.failure);
  const texts = isWaiting ? [] : (last?.suggestions ?? []);
  const suggestions = texts.map((text, at) => ({ text, className: isReadBack && at === 0 ? "primary" : "" }));
  patch(byId("suggestions"), suggestions, ({ text, className }) => button(text, refocusing(() => say(text)), { className }));
  byId("suggestions").classList.toggle("answers", isReadBack);
  patch(byId("outbox"), messages, (message) => unsentElement(outbox, message));
  byId("outbox").classList.toggle("waiting", isWaiting);
}
