// Every tab of a browser shares one set of tokens, because a refresh token may work only once. They are in
// IndexedDB: a tab that waits for the lock is sure to read there what the tab before it wrote.
import { del, get, set } from 'idb-keyval';

export interface Tokens {
  access_token: string;
  refresh_token?: string;
  id_token?: string;
}

export const readTokens = () => get<Tokens>('tokens');

export const forgetTokens = () => del('tokens');

// A cookie with no expiry goes when the browser closes, which IndexedDB does not. It holds no secret.
const openMark = 'dibs_desk=open';

export function storeTokens(tokens: Tokens) {
  document.cookie = `${openMark}; path=/dashboard; samesite=lax`;
  return set('tokens', tokens);
}

export const browserWasClosed = () => !document.cookie.split('; ').includes(openMark);

/** Runs a change of the tokens while no other call or tab does. */
export const withTokensLocked = async <T>(change: () => Promise<T>) => await navigator.locks.request('tokens', change);
