// Puts a button that opens the chat on any page: <script src="https://HOST/chat/embed.js" async></script>
// The server writes the owner's title and colours into the last line.
((look) => {
  const TIMEOUT_MS = 15_000;
  const GRACE_MS = 300; // a frame's "ready" may come just after its load event
  const script = document.currentScript;
  const label = script.dataset.label || "Chat";
  const chat = new URL("../chat", script.src);
  const storedAs = `slotwise ${chat}`;

  // Through the style object, which the site's Content-Security-Policy allows.
  function styled(tag, cssText, properties = {}) {
    const made = Object.assign(document.createElement(tag), properties);
    made.style.cssText = cssText;
    return made;
  }

  const floating = "position:fixed;right:16px;z-index:2147483000;box-shadow:0 4px 20px #0004;";
  const pill = `padding:12px 20px;border:0;border-radius:24px;font:600 16px/20px system-ui,sans-serif;
    color:${look.ink};background:${look.colour};cursor:pointer`;
  const button = styled("button", `${floating}bottom:16px;${pill}`, { type: "button" });
  const panel = styled("div", `${floating}bottom:72px;border-radius:12px;overflow:hidden;background:#fff;
    width:min(400px,100vw - 32px);height:min(620px,100dvh - 88px)`);
  const cover = styled("div", `position:absolute;inset:0;place-content:center;justify-items:center;padding:24px;
    text-align:center;font:16px/1.45 system-ui,sans-serif;color:#1c2128`);
  const status = styled("p", "", { role: "status" });
  const retry = styled("button", pill, { type: "button", textContent: "Try again" });
  let frame, timer;
  let state = "closed"; // then "loading", and "ready" or "failed"

  function stored(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  function enter(newState) {
    clearTimeout(timer);
    state = newState;
    cover.style.display = state === "ready" ? "none" : "grid";
    frame.style.visibility = state === "ready" ? "visible" : "hidden";
    status.textContent = state === "failed" ? "The chat cannot be reached just now." : "Opening the chat…";
    retry.hidden = state !== "failed";
  }

  function failIn(milliseconds) {
    clearTimeout(timer);
    if (state === "loading") timer = setTimeout(enter, milliseconds, "failed");
  }

  // A frame's load event comes for an error page too, so only the chat's own word counts.
  function load() {
    const memory = stored((storage) => storage.getItem(storedAs));
    const src = memory ? `${chat}#${new URLSearchParams({ memory })}` : chat;
    frame?.remove();
    frame = styled("iframe", "display:block;width:100%;height:100%;border:0", { title: look.title, src });
    frame.addEventListener("load", () => failIn(GRACE_MS));
    panel.append(frame);
    enter("loading");
    failIn(TIMEOUT_MS);
  }

  function focusChat() {
    if (panel.hidden || state !== "ready") return;
    frame.focus();
    setTimeout(() => frame.contentWindow.postMessage("focus", chat.origin));
  }

  function show(isOpen) {
    panel.hidden = !isOpen;
    button.textContent = isOpen ? "Close" : label;
    button.setAttribute("aria-expanded", isOpen);
    if (isOpen && state !== "ready") load();
    focusChat();
  }

  button.addEventListener("click", () => show(panel.hidden));
  retry.addEventListener("click", () => {
    button.focus();
    load();
  });
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame?.contentWindow || origin !== chat.origin) return;
    if (data.memory) stored((storage) => storage.setItem(storedAs, data.memory));
    if (data.ready) {
      enter("ready");
      focusChat();
    }
    if (data.close) {
      show(false);
      button.focus();
    }
  });
  show(false);

  // In a shadow root, out of reach of the site's own styles.
  const holder = document.createElement("div");
  cover.append(status, retry);
  panel.append(cover);
  holder.attachShadow({ mode: "open" }).append(button, panel);
  if (document.body) document.body.append(holder);
  else addEventListener("DOMContentLoaded", () => document.body.append(holder));
})(OWNERS_LOOK);
