// What every view needs to know of the assistant, and the warnings that stand above them all.

import { call } from "../chat/api.js";
import { byId, element } from "../chat/dom.js";

export const outline = {};

export async function readOutline() {
  Object.assign(outline, await call("GET", "v1/desk"));
  showWarnings(outline.warnings);
}

export function showWarnings(texts) {
  if (byId("warnings").textContent === texts.join("")) return;
  byId("warnings").replaceChildren(...texts.map((text) => element("p", { className: "strip warning" }, text)));
}
