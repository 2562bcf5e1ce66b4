// The list of stored conversations, and of the project's dialogues.

import { byId, call, element, report } from "../chat/talk.js";

const PAGE = 50;
let latest = 0;

async function list(offset) {
  const split = byId("source").value;
  const asked = ++latest;
  const query = new URLSearchParams({ limit: PAGE, offset, ...(split && { split, search: byId("search").value }) });
  byId("search").hidden = !split;
  try {
    const found = await call("GET", `${split ? "v1/teach/dialogues" : "v1/conversations"}?${query}`);
    if (asked !== latest) return;
    const items = found.map((one) => {
      const href = `#${new URLSearchParams(split ? { dialogue: one.id, split } : { conversation: one.id })}`;
      const about = `${one.turns} turn${one.turns === 1 ? "" : "s"} · ${one.id}${split ? "" : ` · ${new Date(one.updated).toLocaleString()}`}`;
      return element("li", {}, element("a", { href }, one.opening ?? one.id, element("div", { className: "note" }, about)));
    });
    if (!offset) byId("found").replaceChildren(...(items.length ? [] : [element("li", { className: "note" }, "Nothing here.")]));
    byId("found").append(...items);
    byId("more").hidden = found.length < PAGE;
    report(null, byId("opener-problem"));
  } catch (error) {
    report(error, byId("opener-problem"));
  }
}

export function setUpOpener(isTeaching) {
  const splits = isTeaching ? ["train", "dev", "test"] : [];
  byId("source").append(new Option("Stored conversations", ""), ...splits.map((split) => new Option(`Project: ${split}`, split)));
  byId("open").addEventListener("click", () => {
    byId("opener").showModal();
    list(0);
  });
  byId("source").addEventListener("change", () => list(0));
  byId("search").addEventListener("change", () => list(0));
  byId("more").addEventListener("click", () => list(byId("found").children.length));
  byId("found").addEventListener("click", (event) => event.target.closest("a") && byId("opener").close());
}
