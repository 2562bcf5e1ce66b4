// The panel beside the chat: how one turn came about.

import { byId, element } from "../chat/dom.js";
import { outline } from "./outline.js";
import { note } from "./parts.js";

export const OPERATORS = {
  not: "is not",
  any_of: "is one of",
  all_of: "has all of",
  under: "is under",
  at_most: "is at most",
  at_least: "is at least",
  over: "is over",
  between: "is between",
};

// A plain value is compared in its slot's own way, so 4 beds may mean at least 4.
function condition(domain, slot, value) {
  if (value === "dontcare") return [`${slot} does not matter`];
  const op = value.op ?? outline.domains[domain]?.comparisons[slot];
  const operands = [value.value ?? value].flat().join(op === "between" ? " and " : ", ");
  return [`${slot} ${OPERATORS[op] ?? "is"} `, element("b", {}, operands)];
}

function conditions(domain, slots) {
  const chips = Object.entries(slots).map(([slot, value]) => element("span", { className: "chip" }, ...condition(domain, slot, value)));
  return element("p", {}, `${domain ?? ""} `, ...chips);
}

function table(rows) {
  const slots = [...new Set(rows.flatMap(Object.keys))];
  const line = (tag, texts) => element("tr", {}, ...texts.map((text) => element(tag, {}, text ?? "")));
  const lines = rows.map((row) => line("td", slots.map((slot) => row[slot])));
  return element("div", { className: "rows", tabIndex: 0 }, element("table", {}, line("th", slots), ...lines));
}

const lines = (texts) => texts.map((text) => element("p", {}, text));

function* understanding({ state, doubts = [], trace }) {
  if (trace.written) yield ["The model wrote", element("code", {}, trace.written)];
  if (trace.edits) yield ["Rules that changed it", ...(trace.edits.length ? lines(trace.edits) : ["None"])];
  const move = [trace.action, ...(trace.requests ?? []).map((slot) => `asks for ${slot}`)].filter(Boolean);
  if (trace.commands || move.length) yield ["Commands", ...((trace.commands ?? move).length ? lines(trace.commands ?? move) : ["None"])];
  if (trace.intent) yield ["Intent", trace.intent];
  const slots = Object.entries(state ?? {}).map(([domain, values]) => conditions(domain, values));
  const warnings = doubts.map((doubt) => element("p", { className: "warning" }, doubt));
  yield ["State", ...(slots.length ? slots : [state ? "Empty" : "Not labelled"]), ...warnings];
}

function* outcome({ trace, notLearnt, corrected }) {
  const { matches, query, rows, booking } = trace;
  if (matches !== null) {
    yield ["Query", Object.keys(query).length ? conditions(trace.domain, query) : "Every row"];
    const part = rows.length && rows.length < matches ? `, ${rows.length} shown` : "";
    yield ["Matching rows", `${matches < 1000 ? matches : "1,000 or more"}${part}`, rows.length > 0 && table(rows)];
  }
  if (booking) yield ["Booking", [booking.status, booking.reference, booking.item].filter(Boolean).join(" · ")];
  if (trace.template) yield ["Template", element("code", {}, trace.template), (trace.fallback || trace.is_by_code) && note("Worded by code")];
  const refused = (trace.refused ?? []).map(([template, why]) => element("p", {}, element("code", {}, template), ` (${why})`));
  if (refused.length) yield ["Refused", ...refused];
  if (trace.ms !== undefined) yield ["Time", `${Math.round(trace.ms)} ms`];
  if (notLearnt) {
    const className = corrected?.includes("system") ? "warning" : "";
    yield ["Training", element("span", { className }, `The reply will not be learnt: it ${notLearnt}.`)];
  }
}

export function showTrace(turn, position) {
  byId("turn-title").textContent = turn ? `Turn ${position}` : "Each turn's trace shows here";
  const pairs = turn ? [...understanding(turn), ...outcome(turn)] : [];
  byId("trace").replaceChildren(...pairs.flatMap(([name, ...parts]) => [element("dt", {}, name), element("dd", {}, ...parts)]));
}
