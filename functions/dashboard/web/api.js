import { accessToken, renew } from './session.js';

/** The API's details are for developers. These are for the person at the desk. @type {Record<string, string>} */
const plainWords = {
  last_admin: 'This is the only admin left, and nobody could run the desk without one. Make someone else an admin first.',
  changed: 'This SOS changed while you were deciding. Close this and look at it again.',
  taken: 'Another professional has just taken this SOS.',
  busy: 'This professional is on another job. Choose someone else, or release them from it first.',
  cancelled: 'This SOS has been cancelled, so there is nothing more to do.',
  expired: 'This SOS has expired. The customer can raise a new one.',
  wrong_status: 'This SOS has moved on, and that is no longer possible.',
  not_found: 'Nothing was found. The link may be wrong, or the account erased.',
};

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, errors?: {field: string, message: string}[]}} problem
   */
  constructor(status, { code = '', detail, errors = [] }) {
    super(plainWords[code] || errors.map((e) => `${e.field}: ${e.message}.`).join(' ')
      || (status < 429 && detail) || 'dibs is not answering just now. Try again in a moment.');
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

/** Gets a "lost" event, with the Refusal as its detail, when the session or the admin role has gone. */
export const access = new EventTarget();

let clockError = 0;

/** The server's time, so that a countdown is right on a computer whose clock is not. */
export const now = () => Date.now() + clockError;

/**
 * @param {string} route such as "GET /v1/me"
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(route, body) {
  const [method, path] = route.split(' ');
  const send = () => fetch(path, {
    method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(30_000),
    headers: { Authorization: `Bearer ${accessToken()}`, 'Content-Type': 'application/json' },
  }).catch(() => { throw new Error('dibs cannot be reached. Check your connection.'); });

  const token = accessToken();
  let response = await send();
  if (response.status === 401 && await renew(token)) response = await send();
  const error = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  clockError = Math.abs(error) > 3000 ? error : 0;
  if (response.ok) return response.status === 204 ? null : response.json();

  const refusal = new Refusal(response.status, await response.json().catch(() => ({})));
  if (response.status === 401 || response.status === 403) access.dispatchEvent(new CustomEvent('lost', { detail: refusal }));
  throw refusal;
}

/**
 * Reads a list from its start, page by page.
 * @param {string} path
 * @param {Record<string, string>} filter
 * @returns {Promise<Listed<any>>}
 */
export async function list(path, filter = {}, most = Infinity) {
  const items = [];
  let cursor = '';
  do {
    const query = Object.entries({ ...filter, cursor, limit: String(Math.min(200, most - items.length)) });
    const page = await call(`GET ${path}?${new URLSearchParams(query.filter(([, value]) => value))}`);
    items.push(...page.items);
    cursor = page.next ?? '';
  } while (cursor && items.length < most);
  return { items, more: cursor !== '' };
}
