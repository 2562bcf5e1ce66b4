// What the conversation view can show: a stored conversation, or a dialogue of the project. Both
// read as turns of one shape, of which only those with a `position` can be corrected.

import { call, randomId } from "../chat/api.js";
import { outline } from "./outline.js";
import { query } from "./parts.js";

const OWN = "page-";

export const newId = () => OWN + randomId();
// Only what was begun at the desk may be typed in: any other's words are someone else's.
export const isOwn = (id) => id.startsWith(OWN);
export const speakerOf = (id) => (isOwn(id) ? "You" : id.startsWith("visitor-") ? `Visitor ${id.slice(8, 14)}` : id);

function reviewed({ labels, query, matches, rows, template, not_learnt, doubts }, at) {
  const { user, system, state, corrected, domain, intent, action, requests, commands } = labels;
  const trace = { query, matches, rows, template, domain, intent, action, requests, commands: commands?.split("; ") };
  return { user, said: { text: system }, state, corrected, trace, doubts, notLearnt: not_learnt, position: at + 1 };
}

function withReview(turn, taught) {
  if (!taught) return turn;
  const { position, notLearnt, corrected } = taught;
  if (!corrected.length && JSON.stringify(taught.state) === JSON.stringify(turn.state)) return { ...turn, position, notLearnt };
  return { ...turn, ...taught, said: corrected.includes("system") ? taught.said : turn.said };
}

export function conversation(id) {
  const name = encodeURIComponent(id);
  const [api, desk, teach] = ["v1", "v1/desk", "v1/teach"].map((start) => `${start}/conversations/${name}`);
  return {
    id,
    title: isOwn(id) ? "Try it as a visitor would" : speakerOf(id),
    readOnly: isOwn(id) ? null : "This is someone else's conversation, so you cannot write in it.",
    // The review reads the project's files. If one is broken, the turns are shown all the same.
    async read() {
      const reviewing = outline.is_teaching ? call("GET", teach).catch((error) => ({ error })) : {};
      const [{ turns, marks, warnings }, review] = await Promise.all([call("GET", desk), reviewing]);
      const taught = new Map(review.turns?.map((turn, at) => [turn.stored_as, reviewed(turn, at)]));
      const isBroken = review.error && review.error.status !== 409;
      return {
        turns: turns.map((turn) => withReview(turn, taught.get(turn.number))),
        marks,
        warnings: isBroken ? [`Turns cannot be corrected until this is mended: ${review.error.message}`] : warnings,
      };
    },
    send: ({ text, key }) => call("POST", `${api}/messages`, { text }, { "Idempotency-Key": key }),
    undo: (turn) => call("POST", `${api}/undo`, undefined, { "Idempotency-Key": `undo-${turn.number}` }),
    correct: (turn, labels) => call("POST", `${teach}/corrections`, { turn, labels }),
    save: () => call("POST", `${teach}/save`),
    saveTest: () => call("POST", `${desk}/test`),
    markHandled: () => call("POST", `${desk}/handled`),
    copies: () => (outline.project ? call("GET", `v1/desk/copies/${name}`) : []),
    deleteCopies: () => call("DELETE", `v1/desk/copies/${name}`),
    delete: () => call("DELETE", api),
  };
}

export function dialogue(id, split) {
  const path = `v1/teach/dialogues/${encodeURIComponent(id)}`;
  const where = query({ split });
  return {
    split,
    title: `${split}: ${id}`,
    readOnly: "This is a dialogue of the project. A correction is saved at once.",
    read: async () => ({ turns: (await call("GET", `${path}?${where}`)).turns.map(reviewed), marks: [], warnings: outline.warnings }),
    correct: (turn, labels) => call("POST", `${path}/corrections?${where}`, { turn, labels }),
    copies: () => [],
    delete: () => call("DELETE", `${path}?${where}`),
  };
}
