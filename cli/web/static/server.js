// Talking to the server: the link's token, requests, and the stream of events.

const SILENCE_MS = 10_000;

// A tab keeps its own link. A new tab starts from the one that was used last.
export const kept = {
  get: (key) => sessionStorage.getItem(key) ?? localStorage.getItem(key),
  set: (key, value) => [sessionStorage, localStorage].forEach((store) => store.setItem(key, value)),
};

export class Declined extends Error {
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.candidates = body.candidates ?? [];
  }
}

// Throws Declined for the server's own no, and anything else when it cannot be reached.
export async function ask(path, { body, headers, method, signal } = {}) {
  const timer = new AbortController();
  const timeout = setTimeout(() => timer.abort(), SILENCE_MS);
  try {
    const response = await fetch(`/api/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: { Authorization: `Bearer ${kept.get("token")}`, ...headers },
      body: body && JSON.stringify(body),
      signal: signal ?? timer.signal,
    });
    if (!response.ok && response.status !== 409) throw new Declined(response.status, await response.json());
    return response;
  } finally {
    clearTimeout(timeout);
  }
}

// Returns or throws when the stream ends. EventSource cannot send a token, so this reads it.
export async function listen(game, after, onOpen, onEvents) {
  const watchdog = new AbortController();
  let timeout;
  const stillThere = () => {
    clearTimeout(timeout);
    timeout = setTimeout(() => watchdog.abort(), SILENCE_MS);
  };
  try {
    stillThere();
    const response = await ask(`games/${game}/stream?after=${after}`, { signal: watchdog.signal });
    if (!onOpen(response.headers.get("Honor-Receipt"))) return;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (let text = "", chunk; !(chunk = await reader.read()).done; ) {
      stillThere();
      const lines = (text + decoder.decode(chunk.value, { stream: true })).split("\n");
      text = lines.pop();
      const events = lines.filter((line) => line.startsWith("data: ")).map((line) => JSON.parse(line.slice(6)));
      if (events.length) onEvents(events);
    }
  } finally {
    clearTimeout(timeout);
    watchdog.abort();
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
