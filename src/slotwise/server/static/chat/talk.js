// What both pages share. Text reaches the page only as text nodes, never as markup.

const TRIES = 4;

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null && child !== undefined));
  return made;
}

// Not randomUUID, which a page on plain HTTP does not have.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A request with an idempotency key is safe to repeat, so it is, while the server is out of reach.
export async function call(method, path, body, headers = {}) {
  const address = new URL(path, location.origin + location.pathname);
  const tries = headers["Idempotency-Key"] ? TRIES : 1;
  for (let left = tries - 1; ; left--) {
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) }).catch(() => null);
    if (response?.ok) return response.status === 204 ? null : response.json();
    if (!left || (response && response.status < 502)) {
      const answer = await response?.json().catch(() => null);
      const reason = answer?.detail ?? "the server cannot be reached";
      throw Object.assign(new Error(reason), { status: response?.status });
    }
    await new Promise((resume) => setTimeout(resume, 1500));
  }
}

export function report(error, place = byId("problem")) {
  place.textContent = error ? `Sorry, ${error.message.replace(/\.$/, "")}.` : "";
}

// It stands in the log while that is empty. Without it, the page's own words do.
export async function greet() {
  const greeting = await call("GET", "chat/greeting").catch(() => null);
  if (greeting) byId("log").dataset.empty = greeting.text;
}

export function turnElement(user, system) {
  const said = (className, speaker, text) =>
    element("p", { className, dir: "auto" }, element("span", { className: "unseen" }, speaker), text);
  const reply = system ? said("system", "Assistant: ", system) : null;
  return element("div", { className: "turn" }, said("user", "User: ", user), reply);
}

export function scrollToEnd() {
  byId("log").scrollTop = byId("log").scrollHeight;
}

// `send(text, key)` gives the turn to the server and shows it. Messages go one after another.
export function compose(send) {
  const box = byId("message");
  let line = Promise.resolve();
  let failed = null;
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (!text) return;
    const key = failed?.text === text ? failed.key : randomId();
    const waiting = turnElement(text);
    waiting.classList.add("pending");
    waiting.setAttribute("aria-hidden", "true");
    byId("log").append(waiting);
    scrollToEnd();
    box.value = "";
    box.focus();
    failed = null;
    line = line.then(async () => {
      report(null);
      try {
        await send(text, key);
      } catch (error) {
        failed = { text, key };
        box.value ||= text;
        report(error);
      }
      waiting.remove();
      scrollToEnd();
    });
  });
}

export function addTurn(turn) {
  byId("log").insertBefore(turn, byId("log").querySelector(".pending"));
}
