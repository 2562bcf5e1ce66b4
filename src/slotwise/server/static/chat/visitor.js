// The chat-only page. Its conversation lasts as long as the browser's tab.

import { addTurn, byId, call, compose, report, scrollToEnd, turnElement } from "./talk.js";

const STORED_AS = "slotwise-visitor";

// A browser may deny storage to a page in another site's frame.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

let token = stored((storage) => storage.getItem(STORED_AS));

function forget() {
  token = null;
  stored((storage) => storage.removeItem(STORED_AS));
}

async function send(text, key) {
  const isReturning = Boolean(token);
  token ??= (await call("POST", "chat/visitors")).token;
  stored((storage) => storage.setItem(STORED_AS, token));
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

byId("new").addEventListener("click", () => {
  forget();
  report(null);
  byId("log").replaceChildren();
  byId("message").focus();
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") parent.postMessage("slotwise-close", "*");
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
