import createClient from 'openapi-fetch';
import { renew } from '../session/session';
import { readTokens } from '../session/tokens';
import { Store } from '../store';
import { setClockBy } from './clock';
import { Failure, failureOf } from './failure';
import type { paths } from './generated/schema';

/** Whatever is live reads again when this changes. */
export const refreshes = new Store(0);

/** Has every live part read again now, as after any write, whether it ended well or not. */
export const refreshAll = () => refreshes.set(refreshes.value + 1);

/** The last refusal that may mean that the session, the account or its role has gone. */
export const accessDoubt = new Store<Failure | undefined>(undefined);

/** The gateway gives up after 30 seconds. A read that is soon repeated is not worth that wait. */
function timeoutMs(request: Request) {
  const isQuickRead = request.method === 'GET' && !/\/(report|export)$/.test(new URL(request.url).pathname);
  return isQuickRead ? 12_000 : 31_000;
}

async function sendWith(token: string, request: Request) {
  const attempt = request.clone();
  attempt.headers.set('Authorization', `Bearer ${token}`);
  try {
    const response = await fetch(attempt, { signal: AbortSignal.timeout(timeoutMs(request)) });
    setClockBy(response);
    // An answer that breaks off half way is lost too.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    throw new Failure('no_answer', request.method !== 'GET');
  }
}

async function sendSignedIn(request: Request) {
  const tokens = await readTokens();
  if (!tokens) throw new Failure('signed_out');
  const response = await sendWith(tokens.access_token, request);
  if (response.status !== 401) return response;
  const renewed = await renew(tokens.access_token).catch(() => {
    throw new Failure('issuer_down');
  });
  return renewed ? sendWith(renewed.access_token, request) : response;
}

async function send(request: Request) {
  const isWrite = request.method !== 'GET';
  try {
    const response = await sendSignedIn(request);
    if (!response.ok) throw await failureOf(response, isWrite);
    return response;
  } catch (error) {
    if (error instanceof Failure && ['signed_out', 'forbidden', 'disabled'].includes(error.code))
      accessDoubt.set(error);
    throw error;
  } finally {
    if (isWrite) refreshAll();
  }
}

/** The API, typed by openapi.yaml. A call that does not succeed throws a Failure. */
export const api = createClient<paths>({ baseUrl: location.origin, fetch: send });

/** The body of a call's answer: `await body(api.GET('/v1/me'))`. */
export async function body<T>(call: Promise<{ data?: T }>) {
  return (await call).data as T;
}

export interface Listed<T> {
  items: T[];
  more: boolean;
}

type PageCall<T> = (page: {
  limit: number;
  cursor?: string;
}) => Promise<{ data?: { items: T[]; next: string | null } }>;

const largestPage = 200;

/** Reads a list from its start, page by page, up to `most` items. */
export async function list<T>(readPage: PageCall<T>, most = Infinity): Promise<Listed<T>> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await body(readPage({ limit: Math.min(largestPage, most - items.length), cursor }));
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor && items.length < most);
  return { items, more: cursor !== undefined };
}
