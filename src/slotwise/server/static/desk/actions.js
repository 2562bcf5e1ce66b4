// What the owner can do with the open conversation, and with its chosen turn.

import { call } from "../chat/api.js";
import { ask, button, byId, element, report, sorry } from "../chat/dom.js";
import { askForAnswer, askForSynonym } from "./additions.js";
import { edit } from "./editor.js";
import { outline } from "./outline.js";
import { note } from "./parts.js";

// One at a time. `work` may give what is to be said of it, as text or as a list of parts.
async function attempt(view, work) {
  if (view.isBusy) return;
  view.isBusy = true;
  report(null);
  byId("notice").textContent = "";
  try {
    byId("notice").replaceChildren(...[(await work(view)) || []].flat());
  } catch (error) {
    report(error);
  }
  view.isBusy = false;
}

const action = (view, label, work, properties) => button(label, () => attempt(view, work), properties);
const isUnlearnt = (turn) => turn.notLearnt && turn.corrected?.includes("system");

function unlearntWords(view, turn) {
  const instead = action(view, "Make it a fixed answer", () => askForAnswer([turn.user], turn.said.text));
  return [`The reply to “${turn.user}” will not be learnt: it ${turn.notLearnt}. `, instead, " "];
}

async function correctTurn(view) {
  const { source, turns, chosen } = view;
  const earlier = turns.slice(0, chosen).findLast((turn) => turn.state);
  const choices = await call("GET", "v1/teach");
  const isApplied = await edit(choices, turns[chosen], earlier?.state ?? {}, async (labels) => {
    await source.correct(turns[chosen].position, labels);
    await view.refresh(chosen);
  });
  byId("turns").children[chosen]?.focus();
  if (!isApplied) return null;
  const turn = view.turns[chosen];
  if (turn.doubts?.length) byId("problem").textContent = `Check the state: ${turn.doubts.join(" ")}`;
  if (isUnlearnt(turn)) return unlearntWords(view, turn);
  return source.split ? "Saved to the project." : "Corrected. Save to the project once every turn is right.";
}

export const correct = (view) => attempt(view, correctTurn);

async function undo(view) {
  await view.source.undo(view.turns.at(-1));
  await view.refresh();
}

async function markHandled(view) {
  await view.source.markHandled();
  await view.refresh(view.chosen);
  return "Marked as handled.";
}

async function save(view) {
  const { file } = await view.source.save();
  await view.refresh(view.chosen);
  const unlearnt = view.turns.filter(isUnlearnt).flatMap((turn) => unlearntWords(view, turn));
  return [`Saved to ${file}. `, ...(unlearnt.length ? unlearnt : ["The next train learns it."])];
}

async function saveTest(view) {
  const { file, failure } = await view.source.saveTest();
  await view.refresh(view.chosen);
  return `Saved to ${file}. ${failure ? `It does not pass yet: ${failure}.` : "It passes, and slotwise test will run it."}`;
}

async function remove({ source }) {
  let copies = [];
  let unknown = null;
  try {
    copies = await source.copies();
  } catch (error) {
    unknown = element("p", { className: "warning" }, `A copy in the project, if there is one, will stay. ${sorry(error)}`);
  }
  const alsoCopies = element("input", { type: "checkbox", checked: copies.length > 0 });
  const files = [...new Set(copies.map((one) => one.file))].map((file) => note(file));
  const body = [
    element("p", {}, source.split ? "It is removed from the project's file." : "Everything that was said in it is erased. Its bookings stand."),
    copies.length > 0 && element("label", {}, alsoCopies, " Also delete what was saved to the project"),
    ...files,
    unknown,
  ];
  async function submit() {
    if (alsoCopies.checked) await source.deleteCopies();
    await source.delete();
  }
  if (!(await ask({ title: "Delete this conversation?", body, submit, yes: "Delete", isDestructive: true }))) return;
  location.replace(source.split ? `#conversations&split=${source.split}` : source.readOnly ? "#conversations" : "#chat=new");
}

export function conversationActions(view) {
  const { source, outbox, turns, marks } = view;
  const whenSaid = { disabled: !turns.length };
  const startNew = () => (location.hash === "#chat=new" ? byId("message").focus() : (location.hash = "#chat=new"));
  return [
    outbox && button("New", startNew),
    outbox && action(view, "Undo", undo, whenSaid),
    marks.includes("needs_attention") && !outbox && action(view, "Mark as handled", markHandled),
    source.saveTest && outline.project && action(view, "Save as a test", saveTest, whenSaid),
    source.save && outline.is_teaching && action(view, "Save to project", save, whenSaid),
    action(view, "Delete", remove, { disabled: !turns.length && Boolean(outbox) }),
  ];
}

export function turnActions(view) {
  const turn = view.turns[view.chosen];
  const reply = turn.corrected?.includes("system") ? turn.said.text : "";
  return [
    turn.position && action(view, "Correct this turn", correctTurn),
    outline.project && action(view, "Add a fixed answer", () => askForAnswer([turn.user], reply)),
    outline.project && action(view, "Add a synonym", () => askForSynonym(turn.wish ?? { domain: turn.trace.domain })),
  ];
}
