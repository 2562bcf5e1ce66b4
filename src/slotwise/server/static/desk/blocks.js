// Times that the owner has closed to new bookings.

import { call } from "../chat/api.js";
import { ask, button, element, sorry } from "../chat/dom.js";
import { outline } from "./outline.js";
import { counted, dayText, field, note, select, withSuggestions } from "./parts.js";

const DAY_MS = 86_400_000;

function spanText({ starts, ends }) {
  const isWholeDays = [starts, ends].every((one) => one.endsWith("T00:00"));
  if (!isWholeDays) return [starts, ends].map((one) => `${dayText(one)}, ${one.slice(11)}`).join(" to ");
  const last = new Date(Date.parse(`${ends}Z`) - DAY_MS).toISOString();
  return [...new Set([dayText(starts), dayText(last)])].join(" to ");
}

const whatOf = ({ item, domain }) => item ?? `Every ${outline.domains[domain]?.label ?? domain}`;

// Gives what the server made of it, or nothing if the owner thought better of it.
async function askForBlock() {
  const domains = Object.entries(outline.domains).filter(([, one]) => one.is_bookable);
  const domain = select([["", "Everything"], ...domains.map(([name, one]) => [name, `Every ${one.label}`])]);
  const row = element("input", { autocomplete: "off", maxLength: 255, placeholder: "Its name" });
  const names = withSuggestions(row, "row-names", domains.flatMap(([, one]) => one.values[one.name_slot] ?? []));
  const [first, last] = [0, 1].map(() => element("input", { type: "date", required: true, min: outline.today, value: outline.today }));
  const [from, until] = [0, 1].map(() => element("input", { type: "time" }));
  const reason = element("input", { maxLength: 255, placeholder: "Only you see it" });
  first.oninput = () => {
    last.min = first.value;
    if (last.value < first.value) last.value = first.value;
  };
  const moment = (day, time) => [day.value, time.value].filter(Boolean).join("T");
  const line = (...fields) => element("div", { className: "fields" }, ...fields);
  let blocked;
  await ask({
    title: "Block a time",
    yes: "Block",
    body: [
      line(field("What", domain), field("Or only this one", row), names),
      line(field("First day", first), field("From (optional)", from)),
      line(field("Last day", last), field("Until (optional)", until)),
      line(field("Reason (optional)", reason)),
    ],
    async submit() {
      const during = `${moment(first, from)}..${moment(last, until)}`;
      blocked = await call("POST", "v1/blocks", { during, domain: domain.value || null, row: row.value.trim() || null, reason: reason.value.trim() || null });
    },
  });
  return blocked;
}

function clashText(clashes) {
  if (!clashes.length) return "Blocked.";
  const references = clashes.map((one) => one.reference).join(", ");
  return `Blocked. It holds ${counted(clashes.length, "booking")}, which will stand unless you cancel: ${references}.`;
}

export async function blocksPart(status) {
  const list = element("div", { className: "list" });

  async function load() {
    const blocks = await call("GET", "v1/blocks");
    list.replaceChildren(...(blocks.length ? [element("h3", {}, "Blocked")] : []), ...blocks.map(blockElement));
  }

  // `work` gives the words for what it did.
  async function change(work) {
    try {
      status.textContent = await work();
      await load();
    } catch (error) {
      status.textContent = sorry(error);
    }
    opener.focus();
  }

  function blockElement(block) {
    const lift = () => change(() => call("DELETE", `v1/blocks/${block.id}`).then(() => "The block is lifted."));
    const about = element("div", {}, element("strong", {}, whatOf(block)), note([spanText(block), block.reason].filter(Boolean).join(" · ")));
    return element("div", { className: "item" }, about, button("Lift", lift, { ariaLabel: `Lift the block of ${whatOf(block)}` }));
  }

  const opener = button("Block a time", async () => {
    const blocked = await askForBlock();
    if (blocked) change(() => clashText(blocked.clashes));
  });
  await load();
  return { opener, list };
}
