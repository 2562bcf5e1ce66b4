// Puts a button that opens the chat on any page: <script src="https://HOST/chat/embed.js" async></script>
(() => {
  const script = document.currentScript;
  const label = script.dataset.label || "Chat";
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const frame = Object.assign(document.createElement("iframe"), { title: label });
  // Through the style object, which the site's Content-Security-Policy allows.
  const floating = "position:fixed;right:16px;z-index:2147483000;box-shadow:0 4px 20px #0004;";
  button.style.cssText = `${floating}bottom:16px;padding:12px 20px;border:0;border-radius:24px;
    font:600 16px system-ui,sans-serif;color:#fff;background:#1d5fc2;cursor:pointer`;
  frame.style.cssText = `${floating}bottom:72px;border:0;border-radius:12px;background:#fff;
    width:min(380px,100vw - 32px);height:min(560px,100dvh - 88px)`;

  const chat = new URL("../chat", script.src);
  const storedAs = `slotwise-visitor ${chat}`;
  const focusBox = () => frame.contentWindow.postMessage("focus", chat.origin);

  function stored(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  function show(isOpen) {
    if (isOpen && frame.src) setTimeout(focusBox);
    else if (isOpen) {
      frame.addEventListener("load", focusBox);
      frame.src = `${chat}#${stored((storage) => storage.getItem(storedAs)) ?? ""}`;
    }
    frame.hidden = !isOpen;
    button.textContent = isOpen ? "Close" : label;
    button.setAttribute("aria-expanded", isOpen);
    if (isOpen) frame.focus();
  }

  button.addEventListener("click", () => show(frame.hidden));
  addEventListener("message", (event) => {
    if (event.source !== frame.contentWindow || event.origin !== chat.origin) return;
    if (event.data.close) {
      show(false);
      button.focus();
    } else {
      stored((storage) => storage.setItem(storedAs, event.data.token));
    }
  });
  show(false);

  // In a shadow root, out of reach of the site's own styles.
  const holder = document.createElement("div");
  holder.attachShadow({ mode: "open" }).append(frame, button);
  if (document.body) document.body.append(holder);
  else addEventListener("DOMContentLoaded", () => document.body.append(holder));
})();
