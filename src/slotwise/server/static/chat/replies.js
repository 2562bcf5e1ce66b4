// A message or a reply as elements. The server lets only http and https addresses into a card.

import { element } from "./dom.js";

const HEADINGS = {
  confirm: "Please check",
  "confirm cancel": "Cancel this booking?",
  booked: "Booked",
  amended: "Changed",
  cancelled: "Cancelled",
};

const unseen = (text) => element("span", { className: "unseen" }, text);

export const userElement = (text) => element("p", { className: "user" }, unseen("User: "), element("bdi", {}, text));

export function factList(facts, className = "facts") {
  const pair = ([name, value]) => element("div", {}, element("dt", {}, name), element("dd", { dir: "auto" }, value));
  return facts.length > 0 && element("dl", { className }, ...facts.map(pair));
}

function cardElement({ name, facts, picture, link }) {
  const image = picture && element("img", { referrerPolicy: "no-referrer", loading: "lazy", alt: "", src: picture });
  image?.addEventListener("error", () => image.remove());
  const away = { href: link, target: "_blank", rel: "noopener noreferrer" };
  return element(
    "li",
    { className: "card" },
    image,
    name && element("strong", { dir: "auto" }, name),
    factList(Object.entries(facts)),
    link && element("a", away, "View", unseen(` ${name ?? ""} (opens a new tab)`)),
  );
}

function summaryElement({ status, reference, item, facts }) {
  return element(
    "div",
    { className: "card summary", role: "group", ariaLabel: HEADINGS[status] },
    element("span", { className: "stage" }, HEADINGS[status]),
    element("strong", { dir: "auto" }, item),
    factList([...facts, ...(reference ? [["Reference", reference]] : [])]),
  );
}

export function replyElement({ text, cards = [], booking }) {
  const row = { className: "cards", ariaLabel: "Results", tabIndex: cards.length > 1 ? 0 : -1 };
  return element(
    "div",
    { className: "reply" },
    element("p", { className: "system" }, unseen("Assistant: "), element("bdi", {}, text)),
    booking ? summaryElement(booking) : cards.length > 0 && element("ul", row, ...cards.map(cardElement)),
  );
}

export const turnElement = (user, said) => element("div", { className: "turn" }, userElement(user), said?.text ? replyElement(said) : null);
