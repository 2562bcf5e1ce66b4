// The panel beside the chat: how one turn came about.

import { byId, element } from "../chat/talk.js";

export const OPERATORS = {
  not: "is not",
  any_of: "is one of",
  all_of: "has all of",
  under: "under",
  at_most: "at most",
  at_least: "at least",
  over: "over",
  between: "between",
};

function describe(value) {
  if (typeof value === "string") return value;
  const operands = [value.value].flat().join(value.op === "between" ? " and " : ", ");
  return `${OPERATORS[value.op].replace("is ", "")} ${operands}`;
}

function chips(name, slots) {
  const chip = ([slot, value]) => element("span", { className: "chip" }, `${slot}: `, element("b", {}, describe(value)));
  return element("p", {}, `${name} `, ...Object.entries(slots).map(chip));
}

function table(rows) {
  const slots = [...new Set(rows.flatMap(Object.keys))];
  const line = (tag, texts) => element("tr", {}, ...texts.map((text) => element(tag, {}, text ?? "")));
  const lines = rows.map((row) => line("td", slots.map((slot) => row[slot])));
  return element("div", { className: "rows", tabIndex: 0 }, element("table", {}, line("th", slots), ...lines));
}

function* entries(turn) {
  const state = Object.entries(turn.state ?? {}).map(([domain, slots]) => chips(domain, slots));
  const doubts = (turn.doubts ?? []).map((doubt) => element("p", { className: "warning" }, doubt));
  yield ["State", ...(state.length ? state : [turn.state ? "Empty" : "Not labelled"]), ...doubts];
  const move = [turn.intent, turn.action, ...(turn.requests ?? []).map((slot) => `asks for ${slot}`)].filter(Boolean);
  const lines = (texts) => texts.map((text) => element("p", {}, text));
  if (turn.written) yield ["The model wrote", element("code", {}, turn.written)];
  if (turn.edits?.length) yield ["Rules", ...lines(turn.edits)];
  // A trace has a list of commands. A dialogue's label of that name is one text.
  const told = Array.isArray(turn.commands) ? [turn.intent, ...turn.commands].filter(Boolean) : [move.join(", ")];
  if (told.some(Boolean)) yield ["What the user does", ...lines(told)];
  if (turn.matches === null) {
    yield ["Query", "None"];
  } else {
    yield ["Query", Object.keys(turn.query).length ? chips(turn.domain ?? "", turn.query) : "Every row"];
    const count = turn.matches < 1000 ? turn.matches : "1,000 or more";
    const part = turn.rows.length && turn.rows.length < turn.matches ? `, ${turn.rows.length} shown` : "";
    yield ["Matching rows", `${count}${part}`, turn.rows.length ? table(turn.rows) : null];
  }
  if (turn.booking) {
    const { status, reference, item, details } = turn.booking;
    yield ["Booking", chips([status, reference, item].filter(Boolean).join(" · "), details ?? {})];
  }
  const plain = turn.fallback || turn.is_by_code ? element("p", { className: "note" }, "Worded by code") : null;
  if (turn.template) yield ["Template", element("code", {}, turn.template), plain];
  const refused = (turn.refused ?? []).map(([template, why]) => element("p", {}, element("code", {}, template), ` (${why})`));
  if (refused.length) yield ["Refused", ...refused];
  if (turn.ms !== undefined) yield ["Time", `${Math.round(turn.ms)} ms`];
  if (turn.notLearnt) {
    const className = turn.corrected?.includes("system") ? "warning" : "";
    yield ["Training", element("span", { className }, `The reply will not be learnt: it ${turn.notLearnt}.`)];
  }
}

export function showTrace(turn, position) {
  byId("turn-title").textContent = turn ? `Turn ${position}` : "Each turn's trace shows here";
  const pairs = turn ? [...entries(turn)] : [];
  byId("trace").replaceChildren(...pairs.flatMap(([name, ...parts]) => [element("dt", {}, name), element("dd", {}, ...parts)]));
}
