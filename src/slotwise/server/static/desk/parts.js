// Small things that several views are built from.

import { button, element, report } from "../chat/dom.js";

const PAGE = 50;
const TYPING_MS = 250;

export const MARKS = {
  needs_attention: "Needs attention",
  not_understood: "Not understood",
  no_match: "No match",
  asked_for_a_person: "Asked for a person",
  gave_up: "Gave up in a booking",
  booked: "Booked",
  corrected: "Corrected",
  saved: "Saved",
};

export const chip = (text, kind = "") => element("span", { className: `chip ${kind}` }, text);
export const markChips = (marks) => marks.map((mark) => chip(MARKS[mark], mark));
export const note = (...parts) => element("p", { className: "note" }, ...parts);
export const field = (label, control) => element("label", { className: "stacked" }, label, control);
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const heading = (tag, text, ...rest) => element("div", { className: "heading" }, element(tag, {}, text), ...rest);

export function query(values) {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
}

export const linkTo = (values) => `#${query(values)}`;

// `options` are pairs of a value and its text.
export function select(options, chosen, properties = {}) {
  return element("select", properties, ...options.map(([value, text = value]) => new Option(text, value, false, value === chosen)));
}

export function withSuggestions(input, id, values) {
  input.setAttribute("list", id);
  return element("datalist", { id }, ...values.map((one) => new Option(one)));
}

// A day or a time on the owner's clock, in ISO form, which no time zone of the browser may shift.
export function dayText(iso, parts = { weekday: "short", day: "numeric", month: "short", year: "numeric" }) {
  return new Date(`${iso.slice(0, 10)}T00:00Z`).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
}

export function momentText(iso) {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

// A list that is read a page at a time, and afresh when one of `controls` changes. Their values
// are kept in the address, so Back returns to the same list.
export async function filteredList(view, controls, read, draw, whenEmpty) {
  const list = element("div", { className: "list" });
  const problem = element("p", { className: "warning", role: "alert" });
  const count = element("p", { className: "unseen", role: "status" });
  const more = button("More", () => load(items), { hidden: true });
  const values = () => Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, control.value]));
  let items, latest, timer;

  async function load(before = []) {
    const asked = (latest = values());
    try {
      const found = await read(asked, { limit: PAGE, offset: before.length });
      if (asked !== latest) return;
      items = [...before, ...found];
      list.replaceChildren(...(items.length ? draw(items, asked) : [note(whenEmpty(asked))]));
      count.textContent = `${items.length} listed`;
      more.hidden = found.length < PAGE;
      report(null, problem);
    } catch (error) {
      if (asked === latest) report(error, problem);
    }
  }

  function changed() {
    if (!list.isConnected) return;
    history.replaceState(null, "", `#${[view, query(values())].filter(Boolean).join("&")}`);
    load();
  }

  for (const control of Object.values(controls)) {
    control.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(changed, control.tagName === "SELECT" ? 0 : TYPING_MS);
    });
  }
  await load();
  return { parts: [problem, count, list, more], reload: () => load() };
}
