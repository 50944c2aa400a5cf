import { type Code, DibsError, isFinal, isRefusal } from './error.js';
import { type Call, type Http, pathOf } from './http.js';
import type { Kept } from './kept.js';
import type { SignIn } from './signin.js';
import { hasEnded, type Schemas, type SOS } from './types.js';

export interface Arrival {
  sosId: string;
  /** The SOS's at the tap, so that it cannot count for a later assignment. */
  version: number;
  tappedAt: number;
}

export interface Finish {
  sosId: string;
  version: number;
  /** It names the assignment. The version alone cannot, since an arrival or the customer's own complete changes that. */
  assignedAt: string | null;
  body: Schemas['Completion'];
}

/** What the holder has said, and the server has yet to take. */
export interface OutboxState {
  /** Arrive was tapped, and is not yet answered. With no signal it goes out later, with its true time. */
  arrivalWaiting: boolean;
  /** The same for finish. */
  finishWaiting: boolean;
  /** A finish that dibs did not take, with its words and the reason. It stays until `dismiss`. */
  refusedFinish: (Pick<Schemas['Completion'], 'outcome' | 'note'> & { code: Code }) | null;
}

/** Keeps an arrival and a finish until they are answered, and sends them in that order. */
export class Outbox {
  constructor(
    private readonly http: Http,
    private readonly arrival: Kept<Arrival>,
    private readonly report: Kept<Finish>,
    private readonly update: (change: Partial<OutboxState>) => void,
    private readonly showJob: (answer: SOS) => void,
    private readonly sendFixesUpTo: (signIn: SignIn, time: number) => Promise<void>,
  ) {}

  waiting(): Omit<OutboxState, 'refusedFinish'> {
    return { arrivalWaiting: this.arrival.value !== null, finishWaiting: this.report.value !== null };
  }

  hasArrivalAt(sosId: string): boolean {
    return this.arrival.value?.sosId === sosId;
  }

  async arrive(signIn: SignIn, arrival: Arrival): Promise<void> {
    if (!this.hasArrivalAt(arrival.sosId)) await this.keep(this.arrival, arrival);
    await this.sendArrival(signIn);
  }

  async finish(signIn: SignIn, finish: Finish): Promise<void> {
    this.update({ refusedFinish: null });
    await this.keep(this.report, finish);
    await this.flushArrival(signIn);
    await this.sendFinish(signIn);
  }

  /** It fails only while something is still waiting. A refusal means that the job has moved on, which a sync shows. */
  async send(signIn: SignIn): Promise<void> {
    await this.flushArrival(signIn);
    await this.sendFinish(signIn).catch(unlessFinal);
  }

  flushArrival(signIn: SignIn): Promise<void> {
    return this.sendArrival(signIn).catch(unlessFinal);
  }

  dropArrival(): Promise<void> {
    return this.keep(this.arrival, null);
  }

  dropFinish(): Promise<void> {
    return this.keep(this.report, null);
  }

  private async sendArrival(signIn: SignIn): Promise<void> {
    if (!this.arrival.value) return;
    const { sosId, version, tappedAt } = this.arrival.value;
    // dibs judges an arrival by the last position that it has, which must be the one at the tap.
    await this.sendFixesUpTo(signIn, tappedAt).catch(unlessFinal);
    // If it goes at once, the server's own clock is the better one.
    const at = this.http.now() - tappedAt > 1000 ? new Date(tappedAt).toISOString() : undefined;
    const body: Schemas['Arrival'] = { version, at };
    try {
      this.showJob(await this.http.once<SOS>({ method: 'POST', path: pathOf(sosId, 'arrive'), body, signIn }));
    } catch (error) {
      if (isFinal(error)) await this.keep(this.arrival, null);
      throw error;
    }
    await this.keep(this.arrival, null);
  }

  private async sendFinish(signIn: SignIn): Promise<void> {
    const finish = this.report.value;
    if (!finish) return;
    try {
      this.showJob(await completeAssignment(finish, (call) => this.http.once({ ...call, signIn })));
      if (this.report.value === finish) await this.dropFinish();
    } catch (error) {
      if (isFinal(error) && this.report.value === finish) {
        this.update({ refusedFinish: { outcome: finish.body.outcome, note: finish.body.note, code: error.code } });
        await this.dropFinish();
      }
      throw error;
    }
  }

  private async keep<T extends object>(kept: Kept<T>, value: T | null): Promise<void> {
    const saved = kept.set(value);
    this.update(this.waiting());
    await saved;
  }
}

/** However late it goes, it cannot end a later assignment of the same SOS. A version in the body is the caller's own guard. */
export async function completeAssignment(finish: Finish, send: (call: Call) => Promise<SOS>): Promise<SOS> {
  const { sosId, assignedAt, body } = finish;
  const complete = (version?: number) =>
    send({ method: 'POST', path: pathOf(sosId, 'complete'), body: { ...body, version } });
  try {
    return await complete(body.version ?? finish.version);
  } catch (error) {
    if (!isRefusal(error, 'changed') || body.version !== undefined) throw error;
  }
  const sos = await send({ method: 'GET', path: pathOf(sosId) }).catch((error: unknown) => {
    // A former holder may no longer read it.
    throw isRefusal(error, 'forbidden') ? new DibsError('released') : error;
  });
  // An end is final, and so needs no guard. If the customer has completed it, the holder's words become a note.
  if (hasEnded(sos)) return complete();
  if (sos.assigned_at !== assignedAt) throw new DibsError('released');
  return complete(sos.version);
}

function unlessFinal(error: unknown): void {
  if (!isFinal(error)) throw error;
}
