// What a page keeps through a reload, for as long as its tab is open.

const isFramed = parent !== window;

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// A browser may deny storage to another site's frame. embed.js then keeps the memory, and hands it
// back in the address. Only listed sites can frame the page; a mere link must not be able to
// choose a visitor's conversation.
export function memory(name, blank) {
  const storedAs = `slotwise ${name} ${location.pathname}`;
  let text = null;
  try {
    text = sessionStorage.getItem(storedAs);
  } catch {
    if (isFramed) text = new URLSearchParams(location.hash.slice(1)).get("memory");
  }
  const kept = { ...blank, ...parsed(text) };
  function save() {
    try {
      sessionStorage.setItem(storedAs, JSON.stringify(kept));
    } catch {
      if (isFramed) parent.postMessage({ memory: JSON.stringify(kept) }, "*");
    }
  }
  return [kept, save];
}
