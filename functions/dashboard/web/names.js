import { call, Refusal } from './api.js';
import { personLink } from './ui.js';

// Each call at once is a function instance and a database connection.
const callsAtOnce = 4;

/** Names for the ids in a timeline or the audit log. Each screen has its own, so an erased name does not linger. */
export class Names {
  /** @type {Map<string, Account | null>} */
  #known = new Map();

  /** @param {(string | null)[]} ids */
  async learn(ids) {
    const unknown = [...new Set(ids)].filter((id) => id && !this.#known.has(id));
    await Promise.all(Array.from({ length: callsAtOnce }, async () => {
      for (let id; (id = unknown.pop());) {
        this.#known.set(id, await call(`GET /v1/admin/accounts/${id}`).catch((error) => {
          if (error instanceof Refusal && error.code === 'not_found') return null;
          throw error;
        }));
      }
    }));
  }

  /** @param {string | null} id */
  link(id) {
    const account = this.#known.get(id ?? '');
    return account ? personLink(account) : 'an erased account';
  }
}
