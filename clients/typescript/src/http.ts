import { type Code, DibsError, isRefusal, isTemporary } from './error.js';
import type { Schemas } from './types.js';

export interface HttpOptions {
  /** Such as the stack's output ApiUrl. */
  baseUrl: string;
  /**
   * Returns the access token, or null if nobody is signed in. With `renew`, the last one was refused: get
   * a new one from the issuer. If it throws, the call counts as offline.
   */
  token: (options: { renew: boolean }) => string | null | Promise<string | null>;
  /** How long one try may take. The default is 10 seconds. */
  timeoutMs?: number;
  /** The pause before each further try of a call. The default is 0.5, 1, 2 and 4 seconds. */
  retryMs?: number[];
  fetch?: typeof fetch;
}

export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** A function is asked afresh for each try. */
  body?: object | (() => object);
  idempotencyKey?: string;
}

// Nobody should be left waiting on a button for longer than this between two tries.
const longestPauseMs = 10_000;

export class Http {
  private clockOffsetMs = 0;
  private renewal?: { of: string; token: Promise<string | null> };

  constructor(private readonly options: HttpOptions) {}

  /** The time by the server's clock, or by the phone's where a browser hides the Date header. */
  now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  /** Tries a call until it is answered. A repeat is harmless on every route, but on a raise only because of its key. */
  async retrying<T>(call: Call): Promise<T> {
    for (const pauseMs of this.options.retryMs ?? [500, 1000, 2000, 4000]) {
      try {
        return await this.once<T>(call);
      } catch (error) {
        if (!isTemporary(error) || pauseAfter(error, 0) > longestPauseMs) throw error;
        await new Promise((resolve) => setTimeout(resolve, pauseAfter(error, pauseMs)));
      }
    }
    return this.once<T>(call);
  }

  /** Makes one try, and a second only to bring a renewed token. */
  async once<T>(call: Call): Promise<T> {
    const token = await this.askForToken(false);
    try {
      return await this.send<T>(call, token);
    } catch (error) {
      if (token === null || !isRefusal(error, 'signed_out')) throw error;
      return this.send<T>(call, await this.renew(token));
    }
  }

  // Calls that were refused the same token share one renewal, since a refresh token may be good for one use.
  private renew(refused: string): Promise<string | null> {
    if (this.renewal?.of !== refused) {
      const token = this.askForToken(false).then((now) => (now === refused ? this.askForToken(true) : now));
      const forget = () => (this.renewal = undefined);
      token.then(forget, forget);
      this.renewal = { of: refused, token };
    }
    return this.renewal.token;
  }

  private askForToken(renew: boolean): Promise<string | null> {
    return this.inTime(async () => this.options.token({ renew }));
  }

  private async send<T>({ method, path, body, idempotencyKey }: Call, token: string | null): Promise<T> {
    if (token === null) throw new DibsError('signed_out');
    const headers: Record<string, string> = { Authorization: `Bearer ${token}` };
    if (body) headers['Content-Type'] = 'application/json';
    if (idempotencyKey) headers['Idempotency-Key'] = idempotencyKey;
    const sent = JSON.stringify(typeof body === 'function' ? body() : body);
    const url = this.options.baseUrl.replace(/\/+$/, '') + path;

    const { response, text } = await this.inTime(async (signal) => {
      const response = await (this.options.fetch ?? fetch)(url, { method, headers, body: sent, signal });
      return { response, text: await response.text() };
    });
    if (response.status === 204) return undefined as T;
    const answer = parse(text);
    if (!response.ok || answer === undefined) throw errorOf(response, answer);
    this.readClock(response);
    return answer as T;
  }

  private async inTime<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), this.options.timeoutMs ?? 10_000);
    const late = new Promise<never>(
      (_, reject) => (stop.signal.onabort = () => reject(new Error('no answer in time'))),
    );
    try {
      return await Promise.race([work(stop.signal), late]);
    } catch (cause) {
      throw new DibsError('offline', { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  // The header has whole seconds and was written a moment ago, so a small difference is no error of the phone's.
  private readClock(response: Response): void {
    const offsetMs = Date.parse(response.headers.get('Date') ?? '') - Date.now();
    this.clockOffsetMs = Math.abs(offsetMs) > 15_000 ? offsetMs : 0;
  }
}

/** The pause after a failure. It is a little random, so that phones do not all come back at once. */
export function pauseAfter(error: DibsError, usualMs: number): number {
  return Math.max(usualMs * (0.75 + Math.random() / 2), (error.retryAfterSeconds ?? 0) * 1000);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function errorOf(response: Response, answer: unknown): DibsError {
  const problem = answer as Partial<Schemas['Problem'] & Schemas['GatewayError']> | null | undefined;
  return new DibsError(problem?.code ?? codeOf(response.status), {
    ...problem,
    status: response.status,
    detail: problem?.detail ?? problem?.message,
    retryAfterSeconds: Number(response.headers.get('Retry-After')) || undefined,
  });
}

function codeOf(status: number): Code {
  if (status >= 500) return 'unavailable';
  // A 200 that is not JSON is the login page of a Wi-Fi network.
  const codes: Record<number, Code> = { 200: 'offline', 401: 'signed_out', 413: 'too_large', 429: 'throttled' };
  return codes[status] ?? 'unexpected';
}
