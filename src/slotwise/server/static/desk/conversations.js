// The list of stored conversations, and of the project's dialogues.

import { call } from "../chat/api.js";
import { element } from "../chat/dom.js";
import { outline } from "./outline.js";
import { counted, field, filteredList, heading, linkTo, markChips, MARKS, momentText, note, query, select } from "./parts.js";
import { speakerOf } from "./sources.js";

const SOURCES = [["", "Stored"], ...["train", "dev", "test"].map((split) => [split, `Project: ${split}`])];

function itemElement({ id, turns, opening, updated, marks = [] }, split) {
  const about = [split ? id : speakerOf(id), counted(turns, "turn"), updated && momentText(updated)];
  const href = linkTo(split ? { dialogue: id, split } : { conversation: id });
  const said = element("div", {}, element("span", { className: "opening", dir: "auto" }, opening ?? id), note(about.filter(Boolean).join(" · ")));
  return element("a", { className: "item", href }, said, element("div", {}, ...markChips(marks)));
}

export async function conversationsView(named) {
  const search = element("input", { type: "search", maxLength: 200, value: named.get("search") ?? "", placeholder: "Any words that were said" });
  const mark = select([["", "All"], ...Object.entries(MARKS)], named.get("mark"));
  const split = select(outline.is_teaching ? SOURCES : SOURCES.slice(0, 1), named.get("split"));
  const fields = [field("Search", search), field("Mark", mark), outline.is_teaching && field("Source", split)];

  function read(wanted, page) {
    mark.disabled = Boolean(wanted.split);
    return call("GET", `${wanted.split ? "v1/teach/dialogues" : "v1/desk/conversations"}?${query({ ...wanted, ...page })}`);
  }

  const draw = (items, wanted) => items.map((one) => itemElement(one, wanted.split));
  const whenEmpty = (wanted) => (wanted.search || wanted.mark ? "No conversation matches." : "There are no conversations here yet.");
  const { parts } = await filteredList("conversations", { search, mark, split }, read, draw, whenEmpty);
  return element("section", {}, heading("h2", "Conversations"), element("div", { className: "fields" }, ...fields), ...parts);
}
