// Requests to the server. Each carries the token of the page's address.

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const HEADERS = { "x-whystars-token": TOKEN };
const GONE =
  "The server does not answer. Your edits so far are kept. Start whystars serve again, and open the address that it prints.";

/** The server cannot be reached, or is a new one with another token. */
export class ServerGone extends Error {
  constructor() {
    super(GONE);
  }
}

async function request(path, options) {
  const response = await fetch(path, { headers: HEADERS, ...options }).catch(() => null);
  if (!response || response.status === 403) throw new ServerGone();
  const content = await response.json();
  if (!response.ok) throw new Error(content.error);
  return content;
}

function queryOf(values) {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""));
}

/** The answer to a question that changes nothing. */
export function ask(name, values = {}) {
  return request(`/api/${name}?${queryOf(values)}`);
}

/** The answer to an order. */
export function tell(name, values = {}) {
  return request(`/api/${name}`, { method: "POST", body: JSON.stringify(values) });
}

/** Send a file, and get its key. */
export function upload(file) {
  return request(`/api/uploads?${queryOf({ name: file.name })}`, { method: "POST", body: file });
}

/** The address for a link to the server, which cannot send a header. */
export function linkTo(path, values = {}) {
  return `${path}?${queryOf({ ...values, token: TOKEN })}`;
}

/** An `ask` whose promise never settles once a later one has been made, so that a slow answer cannot win. */
export function askLatest() {
  let latest = 0;
  return async (name, values) => {
    const turn = ++latest;
    const [outcome] = await Promise.allSettled([ask(name, values)]);
    if (turn !== latest) return new Promise(() => {});
    if (outcome.reason) throw outcome.reason;
    return outcome.value;
  };
}
