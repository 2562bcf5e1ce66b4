// The owner's desk. The address's fragment names what it shows, so a reload or a link loses nothing.

import { button, byId, element, sorry } from "../chat/dom.js";
import { bookingsView } from "./bookings.js";
import { closeConversation, openConversation } from "./conversation.js";
import { conversationsView } from "./conversations.js";
import { overviewView } from "./overview.js";
import { readOutline } from "./outline.js";
import { isOwn } from "./sources.js";

const VIEWS = { overview: overviewView, conversations: conversationsView, bookings: bookingsView };
let latest;

function tabOf(named) {
  const isStored = named.has("dialogue") || (named.has("conversation") && !isOwn(named.get("conversation")));
  return Object.keys(VIEWS).find((name) => named.has(name)) ?? (isStored ? "conversations" : "chat");
}

function failureView(error) {
  const isGone = error.status === 404;
  const why = isGone ? "This conversation is no longer stored. It was deleted, or it expired." : sorry(error);
  const onward = isGone ? element("a", { href: "#conversations" }, "See the others") : button("Try again", route);
  return element("section", {}, element("p", { role: "alert" }, why), onward);
}

async function route() {
  const named = (latest = new URLSearchParams(location.hash.slice(1)));
  const tab = tabOf(named);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  document.querySelector("dialog")?.close();
  closeConversation();
  byId("view").replaceChildren();
  let view;
  try {
    await readOutline();
    if (named !== latest) return;
    view = await (named.has(tab) && VIEWS[tab] ? VIEWS[tab] : openConversation)(named);
  } catch (error) {
    view = failureView(error);
  }
  if (view && named === latest) byId("view").replaceChildren(view);
}

addEventListener("hashchange", route);
document.querySelector("nav").addEventListener("click", (event) => event.target.hash === location.hash && route());
route();
