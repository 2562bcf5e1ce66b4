// One conversation's messages, from typing until their replies are in. They go one at a time, and
// each keeps its idempotency key, so a retry is never a second turn.

import { randomId } from "./api.js";

export class Outbox {
  #deliver;
  #changed;
  #isWorking = false;

  // `earlier` are those that a reload interrupted.
  constructor(deliver, changed, earlier = []) {
    this.#deliver = deliver;
    this.#changed = changed;
    this.messages = earlier.map((one) => ({ ...one, failure: one.failure ?? "The page was reloaded." }));
  }

  // Typing a failed message again is a retry of it.
  add(text) {
    const failed = this.messages.find((one) => one.failure && one.text === text);
    this.send(failed ?? { text, key: randomId() });
  }

  send(message) {
    if (!this.messages.includes(message)) this.messages.push(message);
    message.failure = null;
    this.#changed();
    this.#work();
  }

  drop(isDropped) {
    this.messages = this.messages.filter((one) => !isDropped(one));
    this.#changed();
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    for (let next; (next = this.messages.find((one) => !one.failure)); ) {
      try {
        await this.#deliver(next);
        this.drop((one) => one === next);
      } catch (error) {
        // Those behind it wait too: a "yes" must not answer some other question.
        const reason = `${error.message[0].toUpperCase()}${error.message.slice(1).replace(/\.?$/, ".")}`;
        for (const one of this.messages) one.failure ??= reason;
        this.#changed();
      }
    }
    this.#isWorking = false;
  }
}
