// One conversation: its turns, the chosen turn's trace, and the box in which the owner tries it.

import { byId, element, report } from "../chat/dom.js";
import { focusBox, listen, reveal, showNext, showOpening, showTurns } from "../chat/log.js";
import { memory } from "../chat/memory.js";
import { Outbox } from "../chat/outbox.js";
import { turnElement } from "../chat/replies.js";
import { conversationActions, correct, turnActions } from "./actions.js";
import { outline, showWarnings } from "./outline.js";
import { chip, linkTo, markChips } from "./parts.js";
import { conversation, dialogue, newId } from "./sources.js";
import { showTrace } from "./trace.js";

const [kept, save] = memory("desk", { own: null, unsent: {} });
const outboxes = new Map();
const shownTurns = () => [...byId("turns").children];
let open = null;

// Each conversation has its own, which goes on working while another is shown.
function outboxOf(source) {
  const { id } = source;
  async function deliver(message) {
    await source.send(message);
    if (open?.source.id === id) await refresh(open);
  }
  function changed() {
    kept.unsent[id] = outboxes.get(id).messages;
    if (!kept.unsent[id].length) delete kept.unsent[id];
    save();
    if (open?.source.id === id) showEnd();
  }
  if (!outboxes.has(id)) outboxes.set(id, new Outbox(deliver, changed, kept.unsent[id]));
  return outboxes.get(id);
}

function showEnd() {
  showNext(open.outbox && (open.turns.at(-1)?.said ?? outline.opening), open.outbox);
  reveal();
}

function draw({ user, said, mark, corrected = [], is_after_restart }) {
  const drawn = turnElement(user, said);
  const labels = corrected.map((name) => (name === "system" ? "reply" : name)).join(", ");
  const chips = [...markChips(mark ? [mark] : []), ...(labels ? [chip(`Corrected: ${labels}`)] : [])];
  if (is_after_restart) drawn.prepend(element("p", { className: "note restart" }, "Started again"));
  if (chips.length) drawn.append(element("div", {}, ...chips));
  return drawn;
}

// The focus stays on a button that is still offered.
function showButtons(holder, buttons) {
  const focused = holder.contains(document.activeElement) && document.activeElement.textContent;
  holder.replaceChildren(...buttons.filter(Boolean));
  if (focused) ([...holder.children].find((one) => one.textContent === focused && !one.disabled) ?? byId("log")).focus();
}

function choose(at) {
  open.chosen = at;
  shownTurns().forEach((shown, position) => {
    shown.ariaCurrent = position === at;
    shown.tabIndex = position === at ? 0 : -1;
  });
  showTrace(open.turns[at], at + 1);
  showButtons(byId("turn-actions"), open.turns[at] ? turnActions(open) : []);
}

function show(view, at) {
  byId("title").replaceChildren(view.source.title, " ", ...markChips(view.marks));
  showWarnings(view.warnings);
  showButtons(byId("actions"), conversationActions(view));
  showTurns(view.turns, draw);
  choose(at ?? view.turns.length - 1);
}

async function refresh(view, at) {
  const reading = (view.reading = view.source.read());
  const found = await reading;
  if (view.reading !== reading) return;
  Object.assign(view, found);
  if (view !== open) return;
  show(view, at);
  if (at === undefined) view.outbox?.drop((message) => view.turns.some((turn) => turn.key === message.key));
}

export function closeConversation() {
  open = null;
  byId("conversation").hidden = true;
}

function sourceOf(named) {
  if (named.has("dialogue")) return dialogue(named.get("dialogue"), named.get("split") ?? "train");
  return conversation(named.get("conversation") || (named.get("chat") !== "new" && kept.own) || newId());
}

// Without an id in the address, it is the owner's own last conversation, or else a new one.
export async function openConversation(named) {
  const source = sourceOf(named);
  const view = { source, outbox: source.readOnly ? null : outboxOf(source), turns: [], marks: [], warnings: outline.warnings };
  open = Object.assign(view, { refresh: (at) => refresh(view, at) });
  try {
    if (!source.id || named.has("conversation") || source.id === kept.own) Object.assign(view, await source.read());
  } catch (error) {
    const mayBeNew = view.outbox && (!named.has("conversation") || view.outbox.messages.length);
    if (error.status !== 404 || !mayBeNew) throw error;
  }
  if (view !== open) return;
  byId("conversation").hidden = false;
  byId("composer").hidden = !view.outbox;
  Object.assign(byId("read-only"), { hidden: !source.readOnly, textContent: source.readOnly });
  byId("notice").textContent = "";
  report(null);
  showOpening(view.outbox && outline.opening);
  show(view, view.outbox ? undefined : Math.max(view.turns.findIndex((turn) => turn.mark && turn.mark !== "booked"), 0));
  showEnd();
  if (view.outbox) {
    kept.own = source.id;
    view.outbox.drop((message) => view.turns.some((turn) => turn.key === message.key));
    focusBox();
  } else {
    // After the log has got its size, which scrolls it to the end.
    requestAnimationFrame(() => setTimeout(() => view === open && shownTurns()[view.chosen]?.focus()));
  }
}

listen((text) => {
  byId("notice").textContent = "";
  report(null);
  history.replaceState(null, "", linkTo({ conversation: open.source.id }));
  open.outbox.add(text);
});

byId("turns").addEventListener("click", (event) => {
  const at = shownTurns().indexOf(event.target.closest(".turn"));
  if (at >= 0) choose(at);
});

byId("turns").addEventListener("keydown", (event) => {
  if (!event.target.matches(".turn")) return;
  const { turns, chosen } = open;
  const at = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: turns.length - 1 }[event.key];
  if (event.key === "Enter" && turns[chosen].position) correct(open);
  else if (turns[at]) {
    choose(at);
    shownTurns()[at].focus();
  } else return;
  event.preventDefault();
});
