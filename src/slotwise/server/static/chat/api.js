// Requests to the server, by addresses relative to the page, so that a sub-path works.

const TIMEOUT_MS = 30_000;
const PAUSES_MS = [500, 1000];

// Not randomUUID, which a page on plain HTTP does not have.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const failure = (reason, about) => Object.assign(new Error(reason), about);

async function once(address, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  let response, answer;
  try {
    response = await fetch(address, { ...options, signal: stop.signal });
    answer = response.headers.get("content-type")?.includes("json") && response.status !== 204 ? await response.json() : null;
  } catch {
    if (stop.signal.aborted) throw failure("the server took too long to answer");
    throw failure("the server cannot be reached", { isBrief: true });
  } finally {
    clearTimeout(timer);
  }
  const { ok, status, headers } = response;
  if (ok && (answer || status === 204)) return answer;
  // What is not JSON is a proxy's page, so its status says nothing of what was asked for.
  if (!answer?.detail) throw failure("the server cannot be reached", { isBrief: true });
  throw failure(answer.detail, { status, isBrief: status === 503 || headers.get("retry-after") === "1" });
}

// A read, or a request with an idempotency key, is safe to repeat while a fault may be brief.
export async function call(method, path, body, headers = {}) {
  const address = new URL(path, location.origin + location.pathname);
  const options = { method, headers, body: JSON.stringify(body) };
  for (const pause of method === "GET" || headers["Idempotency-Key"] ? PAUSES_MS : []) {
    try {
      return await once(address, options);
    } catch (error) {
      if (!error.isBrief) throw error;
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return once(address, options);
}
