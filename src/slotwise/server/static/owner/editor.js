// The form in which the owner corrects one turn.

import { byId, element, report } from "../chat/talk.js";
import { OPERATORS } from "./trace.js";

const SEPARATOR = " | ";
const SEVERAL = ["not", "any_of", "all_of", "between"];
let choices;

function fill(select, names, chosen, blank) {
  select.replaceChildren(...(blank ? [new Option(blank, "")] : []), ...names.map((name) => new Option(name)));
  select.value = names.includes(chosen) ? chosen : (select.options[0]?.value ?? "");
}

function slotRow(domain, slot, value) {
  const { is_ordered, is_list, values } = choices.domains[domain]?.slots[slot] ?? { values: [] };
  const name = `${domain} ${slot}`;
  const fits = (op) => op === value.op || (op === "all_of" ? is_list : is_ordered || op === "not" || op === "any_of");
  const operators = Object.entries(OPERATORS).filter(([op]) => fits(op));
  const forms = [["", "is"], ...operators, ["dontcare", "does not matter"]];
  const form = element("select", { ariaLabel: `${name}: comparison` }, ...forms.map(([op, text]) => new Option(text, op)));
  const known = element("datalist", { id: `values-${domain}-${slot}` }, ...values.map((one) => new Option(one)));
  const box = element("input", { ariaLabel: name, required: true, autocomplete: "off" });
  box.setAttribute("list", known.id);
  form.value = value === "dontcare" ? value : (value.op ?? "");
  box.value = value === "dontcare" ? "" : [value.value ?? value].flat().join(SEPARATOR);
  form.onchange = () => {
    box.disabled = form.value === "dontcare";
    box.placeholder = SEVERAL.includes(form.value) ? `one${SEPARATOR}another` : "";
  };
  form.onchange();
  const remove = element("button", { type: "button", ariaLabel: `Remove ${name}` }, "Remove");
  const row = element("div", { className: "fields" }, element("span", {}, name), form, box, known, remove);
  remove.onclick = () => {
    row.remove();
    offerSlots();
    byId("new-slot").focus();
  };
  const read = () => {
    const text = box.value.trim();
    if (!form.value || form.value === "dontcare") return form.value || text;
    return { op: form.value, value: SEVERAL.includes(form.value) ? text.split("|").map((one) => one.trim()) : text };
  };
  return Object.assign(row, { domain, slotName: slot, read });
}

function offerSlots() {
  const used = [...byId("slots").children].map((row) => `${row.domain} ${row.slotName}`);
  const all = Object.entries(choices.domains).flatMap(([domain, { slots }]) => Object.keys(slots).map((slot) => `${domain} ${slot}`));
  fill(byId("new-slot"), all.filter((name) => !used.includes(name)));
  byId("add-slot").disabled = !byId("new-slot").value;
}

function offerMoves(action, requests) {
  const domain = choices.domains[byId("domain").value];
  fill(byId("action"), domain?.actions ?? choices.actions, action, "none");
  const box = (slot) => element("label", {}, element("input", { type: "checkbox", value: slot, checked: requests.includes(slot) }), ` ${slot}`);
  byId("requests").replaceChildren(...(domain?.requests ?? []).map(box));
}

function readLabels() {
  const state = {};
  for (const row of byId("slots").children) (state[row.domain] ??= {})[row.slotName] = row.read();
  return {
    state,
    system: byId("reply").value.trim(),
    domain: byId("domain").value || null,
    action: byId("action").value,
    intent: byId("intent").value || null,
    requests: [...byId("requests").querySelectorAll(":checked")].map((box) => box.value),
  };
}

export function setUpEditor(given) {
  choices = given;
  byId("action").parentElement.hidden = !choices.actions.length;
  byId("intent").parentElement.hidden = !choices.intents.length;
  byId("cancel").onclick = () => byId("editor").close();
  byId("domain").onchange = () => offerMoves(byId("action").value, readLabels().requests);
  byId("add-slot").onclick = () => {
    const row = slotRow(...byId("new-slot").value.split(" "), "");
    byId("slots").append(row);
    offerSlots();
    row.querySelector("input").focus();
  };
}

// `startingState` stands in for a turn that has none. `apply(labels)` gets the state, which the
// owner has now seen and so confirms, and whatever else was changed.
export function edit(turn, startingState, apply) {
  byId("quoted").textContent = turn.user;
  const rows = Object.entries(turn.state ?? startingState).flatMap(([domain, slots]) =>
    Object.entries(slots).map(([slot, value]) => slotRow(domain, slot, value)),
  );
  byId("slots").replaceChildren(...rows);
  offerSlots();
  byId("reply").value = turn.system ?? "";
  fill(byId("domain"), Object.keys(choices.domains), turn.domain, turn.domain ? null : "not labelled");
  fill(byId("intent"), choices.intents, turn.intent, "not labelled");
  offerMoves(turn.action, turn.requests ?? []);
  report(null, byId("editor-problem"));

  const before = readLabels();
  byId("correction").onsubmit = async (event) => {
    event.preventDefault();
    const isChanged = ([name, label]) => name === "state" || JSON.stringify(label) !== JSON.stringify(before[name]);
    try {
      await apply(Object.fromEntries(Object.entries(readLabels()).filter(isChanged)));
      byId("editor").close();
    } catch (error) {
      report(error, byId("editor-problem"));
    }
  };
  byId("editor").showModal();
}
