// The form in which the owner corrects one turn.

import { ask, button, element } from "../chat/dom.js";
import { userElement } from "../chat/replies.js";
import { field, select, withSuggestions } from "./parts.js";
import { OPERATORS } from "./trace.js";

const SEPARATOR = " | ";
const SEVERAL = ["not", "any_of", "all_of"];

function slotRow(choices, domain, slot, value, onRemove) {
  const { is_ordered, is_list, values } = choices.domains[domain]?.slots[slot] ?? { values: [] };
  const name = `${domain} ${slot}`;
  const fits = (op) => op === value.op || (op === "all_of" ? is_list : is_ordered || op === "not" || op === "any_of");
  const forms = [["", "is"], ...Object.entries(OPERATORS).filter(([op]) => fits(op)), ["dontcare", "does not matter"]];
  const form = select(forms, value === "dontcare" ? value : (value.op ?? ""), { ariaLabel: `${name}: comparison` });
  const texts = value === "dontcare" ? [] : [value.value ?? value].flat();
  const upper = element("input", { ariaLabel: `${name}: upper bound`, placeholder: "and", value: value.op === "between" ? texts.pop() : "" });
  const box = element("input", { ariaLabel: name, autocomplete: "off", value: texts.join(SEPARATOR) });
  form.onchange = () => {
    box.disabled = form.value === "dontcare";
    box.placeholder = SEVERAL.includes(form.value) ? `one${SEPARATOR}another` : "";
    upper.hidden = form.value !== "between";
  };
  form.onchange();

  function read() {
    const [op, text] = [form.value, box.value.trim()];
    if (op === "dontcare") return op;
    const operands = op === "between" ? [text, upper.value.trim()] : SEVERAL.includes(op) ? text.split("|").map((one) => one.trim()) : [text];
    if (!operands.every(Boolean)) throw new Error(op === "between" ? `“between” needs two values for ${name}, one in each box` : `${name} needs a value`);
    return op ? { op, value: operands } : text;
  }

  const remove = button("Remove", () => onRemove(row), { ariaLabel: `Remove ${name}` });
  const known = withSuggestions(box, `values-${domain}-${slot}`, values);
  const row = element("div", { className: "fields slot" }, element("span", {}, name), form, box, upper, known, remove);
  return Object.assign(row, { domain, slotName: slot, read });
}

function stateForm(choices, state) {
  const rows = element("div");
  const unused = element("select", { ariaLabel: "Slot to add" });
  const add = button("Add", () => addRow(...unused.value.split(" "), "").querySelector("input:not([hidden])").focus());

  function offerSlots() {
    const used = [...rows.children].map((row) => `${row.domain} ${row.slotName}`);
    const all = Object.entries(choices.domains).flatMap(([domain, { slots }]) => Object.keys(slots).map((slot) => `${domain} ${slot}`));
    unused.replaceChildren(...all.filter((name) => !used.includes(name)).map((name) => new Option(name)));
    add.disabled = !unused.value;
  }

  function removeRow(row) {
    row.remove();
    offerSlots();
    unused.focus();
  }

  function addRow(domain, slot, value) {
    const row = rows.appendChild(slotRow(choices, domain, slot, value, removeRow));
    offerSlots();
    return row;
  }

  function read() {
    const labelled = {};
    for (const row of rows.children) (labelled[row.domain] ??= {})[row.slotName] = row.read();
    return labelled;
  }

  for (const [domain, slots] of Object.entries(state)) for (const [slot, value] of Object.entries(slots)) addRow(domain, slot, value);
  offerSlots();
  const legend = element("legend", {}, "State after these words");
  return { read, part: element("fieldset", {}, legend, rows, element("div", { className: "fields" }, unused, add)) };
}

function moveForm(choices, labels) {
  const named = (names) => names.map((name) => [name]);
  const unlabelled = [["", "not labelled"]];
  const domain = select([...(labels.domain ? [] : unlabelled), ...named(Object.keys(choices.domains))], labels.domain);
  const intent = select([...unlabelled, ...named(choices.intents)], labels.intent);
  const action = element("select");
  const requests = element("div", { className: "fields" });
  const read = () => ({
    domain: domain.value || null,
    action: action.value,
    intent: intent.value || null,
    requests: [...requests.querySelectorAll(":checked")].map((box) => box.value),
  });

  function offer(chosen) {
    const own = choices.domains[domain.value];
    action.replaceChildren(...select([["", "none"], ...named(own?.actions ?? choices.actions)]).options);
    action.value = [...action.options].some((one) => one.value === chosen.action) ? chosen.action : "";
    const box = (slot) => element("input", { type: "checkbox", value: slot, checked: chosen.requests?.includes(slot) });
    requests.replaceChildren(...(own?.requests ?? []).map((slot) => element("label", {}, box(slot), ` ${slot}`)));
  }

  domain.onchange = () => offer(read());
  offer(labels);
  const fields = [field("Domain", domain), choices.actions.length > 0 && field("Action", action), choices.intents.length > 0 && field("Intent", intent)];
  const asks = element("fieldset", {}, element("legend", {}, "Asks for"), requests);
  const summary = element("summary", {}, "What the user does");
  return { read, part: element("details", {}, summary, element("div", { className: "fields" }, ...fields), asks) };
}

// `startingState` stands in for a turn that has none. `apply(labels)` gets the state, which the
// owner has now seen and so confirms, and whatever else was changed.
export function edit(choices, turn, startingState, apply) {
  const state = stateForm(choices, turn.state ?? startingState);
  const move = moveForm(choices, turn.trace);
  const reply = element("textarea", { id: "reply", rows: 3, dir: "auto", value: turn.said.text ?? "" });
  const others = () => ({ system: reply.value.trim(), ...move.read() });
  const before = others();
  const isChanged = ([name, label]) => JSON.stringify(label) !== JSON.stringify(before[name]);
  const submit = () => apply({ state: state.read(), ...Object.fromEntries(Object.entries(others()).filter(isChanged)) });
  return ask({ title: "Correct this turn", body: [userElement(turn.user), state.part, field("Reply", reply), move.part], submit, yes: "Apply" });
}
