// The chat-only page. Its conversation lasts as long as the browser's tab.

import { addTurn, byId, call, compose, greet, report, scrollToEnd, turnElement } from "./talk.js";

const STORED_AS = "slotwise-visitor";

// A browser may deny storage to a page in another site's frame.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

// So embed.js keeps the token too, and hands it back in the address. Only listed sites can frame
// this page; a link must not be able to choose a visitor's conversation.
const isFramed = parent !== window;
let token = stored((storage) => storage.getItem(STORED_AS)) || (isFramed && location.hash.slice(1));

function keep(newToken) {
  token = newToken;
  stored((storage) => storage.setItem(STORED_AS, token));
  parent.postMessage({ token }, "*");
}

const forget = () => keep("");

async function send(text, key) {
  const isReturning = Boolean(token);
  if (!token) keep((await call("POST", "chat/visitors")).token);
  try {
    const headers = { "Visitor-Token": token, "Idempotency-Key": key };
    addTurn(turnElement(text, (await call("POST", "chat/messages", { text }, headers)).text));
  } catch (error) {
    if (error.status !== 404 || !isReturning) throw error;
    forget(); // the owner has deleted the conversation
    await send(text, key);
  }
}

compose(send);
greet();

byId("new").addEventListener("click", () => {
  forget();
  report(null);
  byId("log").replaceChildren();
  byId("message").focus();
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") parent.postMessage({ close: true }, "*");
});

// A frame may not focus itself unasked.
addEventListener("message", (event) => {
  if (event.source === parent && event.data === "focus") byId("message").focus();
});

if (token) {
  try {
    const turns = await call("GET", "chat/messages", undefined, { "Visitor-Token": token });
    byId("log").prepend(...turns.map((turn) => turnElement(turn.user, turn.text)));
    scrollToEnd();
  } catch (error) {
    if (error.status === 404) forget();
    else report(error);
  }
}
