// The forms that add a fixed answer or a synonym. Each gives the words for what it did, if anything.

import { call } from "../chat/api.js";
import { ask, element } from "../chat/dom.js";
import { outline } from "./outline.js";
import { field, note, select, withSuggestions } from "./parts.js";

const NO_PROJECT = "This is saved in a project, and none is being served. Serve a project, or give a model its own with --project.";

const whereSaved = () => (outline.project ? note("It goes into assistant.yaml, and works from the next message.") : element("p", { className: "warning" }, NO_PROJECT));

export async function askForAnswer(wordings, text = "") {
  const questions = element("textarea", { required: true, rows: Math.min(wordings.length + 1, 6), value: wordings.map((one) => one.replace(/\s+/g, " ")).join("\n") });
  const answer = element("textarea", { required: true, rows: 3, maxLength: 1000, value: text, autofocus: true });
  function submit() {
    const lines = questions.value.split("\n").filter((line) => line.trim());
    if (!lines.length || !answer.value.trim()) throw new Error("it needs a question and an answer");
    return call("POST", "v1/desk/answers", { questions: lines, text: answer.value });
  }
  const body = [field("Questions, one a line", questions), field("Answer", answer), whereSaved()];
  return (await ask({ title: "Add a fixed answer", body, submit, yes: "Save" })) && "The answer is saved, and works now.";
}

export async function askForSynonym(wish) {
  const slots = Object.entries(outline.domains).flatMap(([domain, one]) =>
    Object.entries(one.values).map(([slot, values]) => ({ domain, slot, values, isName: slot === one.name_slot })),
  );
  const likeness = (one) => 4 * (one.domain === wish.domain) + 2 * (one.slot === wish.slot) + !one.isName;
  slots.sort((one, other) => likeness(other) - likeness(one));
  const word = element("input", { required: true, maxLength: 200, value: wish.word ?? "" });
  const kind = select(slots.map((one, at) => [at, `${one.domain} ${one.slot}`]), 0, { required: true });
  const value = element("input", { required: true, autocomplete: "off", autofocus: true });
  const known = element("div");
  kind.onchange = () => {
    const values = slots[kind.value]?.values ?? [];
    known.replaceChildren(withSuggestions(value, "known-values", values));
    value.placeholder = values.slice(0, 4).join(", ");
  };
  kind.onchange();
  let meant;
  async function submit() {
    const { domain, slot } = slots[kind.value];
    if (!word.value.trim() || !value.value.trim()) throw new Error("it needs a word, and what that means");
    meant = (await call("POST", "v1/desk/synonyms", { domain, slot, value: value.value, word: word.value })).name;
  }
  const body = [field("The visitor's word", word), field("Column", kind), field("Means", value), known, whereSaved()];
  return (await ask({ title: "Add a synonym", body, submit, yes: "Save" })) && `“${word.value.trim()}” now means ${meant}.`;
}
