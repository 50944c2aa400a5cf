import { t } from '../texts';
import { faultInWords } from './faults';
import type { Schemas } from './types';

type Code = Schemas['Problem']['code'] | 'no_answer' | 'signed_out' | 'issuer_down';

/** A call that did not succeed. Its message is for the person at the desk. */
export class Failure extends Error {
  /** What is wrong with each field, by the API's name for it, such as "contact.phone". */
  readonly fields: Record<string, string>;

  constructor(
    readonly code: Code,
    /** Whether it was a write that may have taken effect all the same. */
    readonly mayBeDone = false,
    /** What is wrong with each field, in the API's own words. */
    readonly errors: Schemas['FieldError'][] = [],
    /** The SOS that stands in the way, with key_reused or already_open. */
    readonly sosId?: string,
  ) {
    super(mayBeDone ? t.failures.mayBeDone : (t.failures.codes[code] ?? t.failures.codes.internal));
    this.fields = Object.fromEntries(errors.map(({ field, message }) => [field, faultInWords(field, message)]));
  }
}

export async function failureOf(response: Response, isWrite: boolean) {
  const problem = (await response.json().catch(() => ({}))) as Partial<Schemas['Problem']>;
  // The gateway's own answers have no code.
  const byStatus: Record<number, Code> = { 401: 'signed_out', 404: 'not_found', 413: 'too_large' };
  // An id that is no id comes from a link that was cut short or mistyped.
  if (problem.errors?.some(({ field }) => field === 'id')) return new Failure('not_found');
  const code = problem.code ?? byStatus[response.status] ?? 'unavailable';
  return new Failure(code, isWrite && response.status >= 500, problem.errors, problem.sos_id);
}

export const failedWith = (error: unknown, code: Code) => error instanceof Failure && error.code === code;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Resolves to nothing where the API has no such thing. */
export const ifFound = <T>(read: Promise<T>) =>
  read.catch((error: unknown) => {
    if (failedWith(error, 'not_found')) return undefined;
    throw error;
  });
