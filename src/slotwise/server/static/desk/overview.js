// How the last days went, and what visitors most often asked in vain.

import { call } from "../chat/api.js";
import { button, element } from "../chat/dom.js";
import { askForAnswer, askForSynonym } from "./additions.js";
import { counted, dayText, heading, linkTo, MARKS, note, select } from "./parts.js";

const SPANS = [7, 30].map((days) => [String(days), `Last ${days} days`]);
const COUNTED = { conversations: "Conversations", booked: MARKS.booked, ...MARKS };
const TILES = ["conversations", "booked", "needs_attention"];

function tiles(days) {
  const tile = (name) => {
    const total = days.reduce((sum, day) => sum + (day.counts[name] ?? 0), 0);
    const href = name === "conversations" ? "#conversations" : `#conversations&mark=${name}`;
    return element("a", { className: "tile", href }, element("b", {}, total.toLocaleString()), " ", COUNTED[name]);
  };
  return element("div", { className: "tiles" }, ...TILES.map(tile));
}

function dayTable(days) {
  const names = Object.keys(COUNTED).filter((name) => name !== "corrected" && name !== "saved");
  const head = element("tr", {}, ...["Day", ...names.map((name) => COUNTED[name])].map((text) => element("th", { scope: "col" }, text)));
  const lines = days.toReversed().map(({ day, counts }) => {
    const cells = names.map((name) => element("td", {}, (counts[name] ?? 0).toLocaleString()));
    return element("tr", {}, element("th", { scope: "row" }, dayText(day, { weekday: "short", day: "numeric", month: "short" })), ...cells);
  });
  const table = element("table", { className: "counts" }, element("thead", {}, head), element("tbody", {}, ...lines));
  return element("div", { className: "rows", tabIndex: 0, role: "region", ariaLabel: "Counts by day" }, table);
}

function missElement(text, { count, conversation }, remedy, others = []) {
  const link = element("a", { href: linkTo({ conversation }), className: "opening", dir: "auto" }, text);
  const about = [counted(count, "time"), ...others.slice(0, 2).map((one) => `“${one}”`)].join(" · ");
  return element("div", { className: "item" }, element("div", {}, link, note(about)), remedy);
}

function part(title, items, whenEmpty) {
  return element("section", { className: "list", ariaLabel: title }, element("h3", {}, title), ...(items.length ? items : [note(whenEmpty)]));
}

export async function overviewView(named) {
  const span = select(SPANS, named.get("days"), { ariaLabel: "Days" });
  const status = element("p", { className: "done", role: "status" });
  const body = element("div");
  span.onchange = () => (location.hash = `#overview&days=${span.value}`);

  function remedy(label, about, add) {
    async function mend() {
      const done = await add();
      if (!done) return;
      status.textContent = done;
      span.focus();
      await load();
    }
    return button(label, mend, { ariaLabel: `${label}: ${about}` });
  }

  async function load() {
    const { days, questions, wishes } = await call("GET", `v1/desk/overview?days=${span.value}`);
    const asked = questions.map(({ wordings, ...one }) =>
      missElement(wordings[0], one, remedy("Answer", wordings[0], () => askForAnswer(wordings)), wordings.slice(1)),
    );
    const wished = wishes.map((one) => missElement(one.text, one, one.word && remedy("Add a synonym", one.word, () => askForSynonym(one))));
    const misses = [part("Unanswered questions", asked, "None in these days."), part("Unmatched wishes", wished, "None in these days.")];
    body.replaceChildren(tiles(days), element("div", { className: "halves" }, ...misses), element("h3", {}, "By day"), dayTable(days));
  }

  await load();
  return element("section", {}, heading("h2", "Overview", span), status, body);
}
