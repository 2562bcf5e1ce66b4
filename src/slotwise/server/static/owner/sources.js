// What the page can show: a stored conversation, or a dialogue of the project. Both give turns
// of one shape. Only those with a `position` can be corrected.

import { call } from "../chat/talk.js";

const orNothing = (request) =>
  request.catch((error) => {
    if (error.status !== 404 && error.status !== 409) throw error;
    return { turns: [] };
  });

function reviewed({ labels, query, matches, rows, template, not_learnt, doubts }, at) {
  const { booking, ...rest } = labels;
  return { ...rest, query, matches, rows, template, doubts, notLearnt: not_learnt, position: at + 1 };
}

export function conversation(id, isTeaching) {
  const path = `conversations/${encodeURIComponent(id)}`;
  return {
    title: id,
    isLive: true,
    async turns() {
      const [stored, review] = await Promise.all([
        orNothing(call("GET", `v1/${path}`)),
        isTeaching ? orNothing(call("GET", `v1/teach/${path}`)) : { turns: [] },
      ]);
      const labelled = new Map(review.turns.map((turn, at) => [turn.stored_as, reviewed(turn, at)]));
      return stored.turns.map(({ number, user, reply, trace }) => {
        const said = { ...reply, ...trace, user, system: reply.text };
        const taught = labelled.get(number);
        const isChanged = taught && (taught.corrected.length || JSON.stringify(taught.state) !== JSON.stringify(said.state));
        if (isChanged) return { ...taught, booking: reply.booking, ms: reply.ms };
        return { ...said, position: taught?.position, notLearnt: taught?.notLearnt };
      });
    },
    send: (text, key) => call("POST", `v1/${path}/messages`, { text }, { "Idempotency-Key": key }),
    undo: () => call("POST", `v1/${path}/undo`),
    delete: () => call("DELETE", `v1/${path}`),
    save: () => call("POST", `v1/teach/${path}/save`),
    correct: (turn, labels) => call("POST", `v1/teach/${path}/corrections`, { turn, labels }),
  };
}

export function dialogue(id, split) {
  const path = `v1/teach/dialogues/${encodeURIComponent(id)}`;
  const query = new URLSearchParams({ split });
  return {
    title: `${split}: ${id}`,
    isLive: false,
    turns: async () => (await call("GET", `${path}?${query}`)).turns.map(reviewed),
    correct: (turn, labels) => call("POST", `${path}/corrections?${query}`, { turn, labels }),
  };
}
