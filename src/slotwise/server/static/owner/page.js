// The owner's page. The address's fragment names what it shows, so a reload loses nothing.

import { addTurn, byId, call, compose, element, greet, randomId, report, scrollToEnd, turnElement } from "../chat/talk.js";
import { edit, setUpEditor } from "./editor.js";
import { setUpOpener } from "./opener.js";
import { conversation, dialogue } from "./sources.js";
import { showTrace } from "./trace.js";

const log = byId("log");
const shownTurns = () => [...log.querySelectorAll(".turn:not(.pending)")];
const notify = (text) => (byId("notice").textContent = text);
const freshAddress = () => `#conversation=page-${randomId()}`;
let choices = null;
let source;
let turns = [];
let chosen = -1;

greet();

function choose(at) {
  chosen = at;
  shownTurns().forEach((shown, position) => {
    shown.setAttribute("aria-current", position === at);
    shown.tabIndex = position === at ? 0 : -1;
  });
  showTrace(turns[at], at + 1);
  byId("correct").hidden = !turns[at]?.position;
}

function render(turn) {
  const shown = turnElement(turn.user, turn.system);
  const labels = (turn.corrected ?? []).map((name) => (name === "system" ? "reply" : name));
  if (labels.length) shown.append(element("span", { className: "note" }, `Corrected: ${labels.join(", ")}`));
  return shown;
}

async function refresh(at) {
  const asked = source;
  const found = await asked.turns();
  if (asked !== source) return;
  turns = found;
  // Only what differs is replaced, so a screen reader announces just the new turn.
  const shown = shownTurns();
  turns.map(render).forEach((turn, position) => {
    if (!shown[position]) addTurn(turn);
    else if (shown[position].textContent !== turn.textContent) shown[position].replaceWith(turn);
  });
  shown.slice(turns.length).forEach((turn) => turn.remove());
  for (const id of ["undo", "delete", "save"]) byId(id).disabled = !turns.length;
  choose(at ?? turns.length - 1);
}

async function attempt(work) {
  report(null);
  notify("");
  try {
    await work();
  } catch (error) {
    report(error);
  }
}

async function openAddress() {
  if (!/^#(conversation|dialogue)=./.test(location.hash)) history.replaceState(null, "", freshAddress());
  const named = new URLSearchParams(location.hash.slice(1));
  source = named.has("dialogue")
    ? dialogue(named.get("dialogue"), named.get("split") ?? "train")
    : conversation(named.get("conversation"), Boolean(choices));
  byId("title").textContent = source.title;
  for (const id of ["composer", "undo", "delete"]) byId(id).hidden = !source.isLive;
  byId("save").hidden = !(source.isLive && choices);
  log.replaceChildren();
  await refresh(source.isLive ? undefined : 0);
  scrollToEnd();
  (source.isLive ? byId("message") : shownTurns()[chosen])?.focus();
}

function correct() {
  const at = chosen;
  const earlier = turns.slice(0, at).findLast((turn) => turn.state);
  edit(turns[at], earlier?.state ?? {}, async (labels) => {
    await source.correct(turns[at].position, labels);
    await refresh(at);
    report(null);
    notify(source.isLive ? "Corrected. Save to the project once every turn is right." : "Saved to the project.");
    if (turns[at].doubts?.length) byId("problem").textContent = `Check the state: ${turns[at].doubts.join(" ")}`;
  });
  // The turn that had the focus may have been replaced.
  byId("editor").onclose = () => shownTurns()[at]?.focus();
}

const actions = {
  new: () => (location.hash = freshAddress()),
  correct,
  async undo() {
    await source.undo();
    await refresh();
  },
  async delete() {
    if (!confirm("Delete this conversation? Its bookings stand.")) return;
    await source.delete();
    location.replace(freshAddress());
  },
  async save() {
    notify(`Saved to ${(await source.save()).file}. The next train learns it.`);
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => attempt(action));

log.addEventListener("click", (event) => {
  const at = shownTurns().indexOf(event.target.closest(".turn"));
  if (at >= 0) choose(at);
});
log.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && turns[chosen]?.position) {
    event.preventDefault();
    correct();
  }
  const at = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: turns.length - 1 }[event.key];
  if (!turns[at]) return;
  event.preventDefault();
  choose(at);
  shownTurns()[at].focus();
});

const started = attempt(async () => {
  choices = await call("GET", "v1/teach").catch((error) => (error.status === 404 ? null : report(error)));
  if (choices) setUpEditor(choices);
  setUpOpener(Boolean(choices));
  addEventListener("hashchange", () => attempt(openAddress));
  await openAddress();
});

compose(async (text, key) => {
  await started;
  notify("");
  await source.send(text, key);
  await refresh();
});
