import { type Arrival, loadArrival, saveArrival, type Storage } from './arrival.js';
import { DibsError, isRefusal, isTemporary } from './error.js';
import { Fixes, type Location } from './fixes.js';
import type { Http } from './http.js';
import { type Connection, Live } from './live.js';
import { hasEnded, type Schemas, type SOS } from './types.js';

type Sync = Schemas['Sync'];

/** The answer to the last sync, and what actions have changed since. */
export interface ShiftState extends Connection, Omit<Sync, 'next_seconds' | 'job'> {
  job: SOS | null;
  /** The last job, as it was last seen, if it ended by another's hand or by a deadline. It stays until the next job. */
  lostJob: SOS | null;
  /** Arrive was tapped, and is not yet answered. With no signal it goes out later, with its true time. */
  arrivalWaiting: boolean;
}

export interface ShiftOptions {
  /** Takes a new fix. It is called before each regular sync, on duty or on a job, so a parked phone stays fresh. */
  locate?: () => Promise<Location | null>;
  /** Keeps a waiting arrival across a restart. */
  storage?: Storage;
}

// A sync waits no longer for a fix. One that comes later goes with the next.
const locateMs = 2000;

/** A professional's day: duty, offers and the job. */
export class Shift extends Live<ShiftState> {
  private readonly fixes = new Fixes();
  private readonly restored: Promise<void>;
  private arrival: Arrival | null = null;
  private actionsUnderWay = 0;
  private actionsEnded = 0;
  private dutyChanges: Promise<unknown> = Promise.resolve();
  private lastJob?: SOS;
  /** The job that was completed or given up with no answer. If the next sync lacks it, it was not lost. */
  private perhapsEndedId?: string;

  /** Use `dibs.shift`. */
  constructor(
    private readonly http: Http,
    active: Set<{ refresh(): Promise<void> }>,
    private readonly options: ShiftOptions,
  ) {
    const unknown = {
      on_duty: false,
      stay_until: null,
      position: 'none',
      has_device: false,
      job: null,
      lostJob: null,
    } as const;
    super({ ...unknown, offers: [], arrivalWaiting: false, connection: 'loading', error: null }, active);
    this.restored = loadArrival(options.storage).then((arrival) => this.keepArrival(arrival));
  }

  /**
   * Takes fixes, which go with the next sync. Timers stop in the background, so this also makes a sync
   * that is due, and resolves after it: await it in a background task.
   */
  async addLocations(locations: Location[]): Promise<void> {
    if (this.state.connection === 'live' && !this.atWork()) return;
    this.fixes.add(locations);
    const awaited = this.state.connection === 'live' && this.state.position !== 'fresh';
    if (awaited || Date.now() >= this.nextReadAt) await this.refresh();
  }

  /** `stayUntil` is for someone on call at home: their position stays fresh until then. */
  setDuty(onDuty: boolean, stayUntil?: Date): Promise<void> {
    const body: Schemas['Duty'] = { on_duty: onDuty, stay_until: stayUntil?.toISOString() };
    // One at a time, so that the retry of an earlier tap cannot undo a later one.
    const change = this.act(this.dutyChanges, async () => {
      await this.http.retrying({ method: 'PUT', path: '/v1/me/duty', body });
      this.update({ on_duty: onDuty, stay_until: body.stay_until ?? null });
    });
    this.dutyChanges = change.catch(() => undefined);
    return change;
  }

  /** Losing is ordinary: it fails with `taken`, and the offer leaves the state. */
  accept(sosId: string, body: Schemas['ETA'] = {}): Promise<SOS> {
    return this.act(null, async () => this.startJob(await this.answerOffer<SOS>(sosId, 'accept', body)));
  }

  decline(sosId: string): Promise<void> {
    return this.act(null, async () => void (await this.answerOffer(sosId, 'decline', {})));
  }

  async setEta(minutes: number): Promise<SOS> {
    const call = { method: 'PATCH', path: pathOf(this.job().id), body: { eta_minutes: minutes } } as const;
    return this.act(null, async () => this.showJob(await this.http.retrying(call)));
  }

  /** With no signal it resolves all the same, and `arrivalWaiting` says so. */
  async arrive(): Promise<void> {
    const { id: sosId, version } = this.job();
    const tapped = { sosId, version, tappedAt: this.http.now() };
    await this.act(this.restored, async () => {
      if (this.arrival?.sosId !== sosId) await this.keepArrival(tapped);
      await this.sendArrival().catch((error: unknown) => {
        if (!isTemporary(error)) throw error;
      });
    });
  }

  async complete(body: Schemas['Completion'] = {}): Promise<SOS> {
    const { id } = this.job();
    return this.act(null, async () => {
      await this.sendWaitingArrival();
      return this.showJob(await this.endJob(id, 'complete', body));
    });
  }

  /** Gives the job up, so that another can go. */
  async withdraw(): Promise<void> {
    const { id, version } = this.job();
    await this.act(null, async () => {
      await this.endJob(id, 'withdraw', { version });
      if (this.state.job?.id === id) this.update({ job: null });
      await this.keepArrival(null);
    });
  }

  protected async read(scheduled: boolean): Promise<number | null> {
    await this.restored;
    await this.sendWaitingArrival();
    const wasAtWork = this.atWork();
    if (wasAtWork && (scheduled || (this.fixes.all().length === 0 && this.state.position !== 'fresh')))
      await this.locate();

    const [positions, actionsBefore] = [this.fixes.all(), this.actionsEnded];
    const body = () => ({ positions, sent_at: Date.now() });
    const { next_seconds, ...sync } = await this.http.once<Sync>({ method: 'POST', path: '/v1/me/sync', body });
    this.fixes.forget(positions);
    // An answer that crossed an action may be from before it. The action asks for another when it ends.
    if (this.actionsUnderWay === 0 && this.actionsEnded === actionsBefore) {
      this.lastJob = sync.job ?? this.lastJob;
      const held = this.state.job ?? this.state.lostJob;
      const lostJob = sync.job || held?.id === this.perhapsEndedId ? null : held;
      this.perhapsEndedId = undefined;
      this.update({ skipped: undefined, ...sync, lostJob, connection: 'live', error: null });
    }
    const lacksFix = !wasAtWork && this.atWork() && this.state.position !== 'fresh';
    return lacksFix && this.options.locate ? 0 : next_seconds * 1000;
  }

  private atWork(): boolean {
    return this.state.on_duty || this.state.job !== null;
  }

  // With no fix the sync goes all the same, and its position says that it is stale.
  private async locate(): Promise<void> {
    if (!this.options.locate) return;
    const location = this.options.locate().catch(() => null);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const inTime = await Promise.race([
      location,
      new Promise<void>((resolve) => (timer = setTimeout(resolve, locateMs))),
    ]);
    clearTimeout(timer);
    if (inTime) this.fixes.add([inTime]);
    else void location.then(async (late) => late && this.addLocations([late]));
  }

  private async act<T>(after: Promise<unknown> | null, action: () => Promise<T>): Promise<T> {
    this.actionsUnderWay++;
    try {
      await after;
      return await action();
    } finally {
      this.actionsUnderWay--;
      this.actionsEnded++;
      void this.refresh();
    }
  }

  private async answerOffer<T>(sosId: string, action: string, body: object): Promise<T> {
    const drop = () => this.update({ offers: this.state.offers.filter((offer) => offer.sos_id !== sosId) });
    try {
      const answer = await this.http.retrying<T>({ method: 'POST', path: pathOf(sosId, action), body });
      drop();
      return answer;
    } catch (error) {
      if (isRefusal(error, 'taken', 'cancelled', 'expired', 'declined')) drop();
      throw error;
    }
  }

  private async endJob<T>(sosId: string, action: 'complete' | 'withdraw', body: object): Promise<T> {
    try {
      return await this.http.retrying<T>({ method: 'POST', path: pathOf(sosId, action), body });
    } catch (error) {
      if (isTemporary(error)) this.perhapsEndedId = sosId;
      throw error;
    }
  }

  private job(): SOS {
    if (!this.state.job) throw new DibsError('released', { detail: 'You hold no job.' });
    return this.state.job;
  }

  // After a double tap the second answer can come when the job is already over.
  private startJob(sos: SOS): SOS {
    if (hasEnded(sos) || (this.lastJob?.id === sos.id && this.lastJob.assigned_at === sos.assigned_at))
      return this.showJob(sos);
    this.lastJob = sos;
    this.update({ job: sos, lostJob: null, offers: [] });
    return sos;
  }

  private showJob(sos: SOS): SOS {
    const { job } = this.state;
    if (job?.id === sos.id && job.revision <= sos.revision) this.update({ job: hasEnded(sos) ? null : sos });
    return sos;
  }

  private async keepArrival(arrival: Arrival | null): Promise<void> {
    if (arrival === this.arrival) return;
    this.arrival = arrival;
    this.update({ arrivalWaiting: arrival !== null });
    await saveArrival(this.options.storage, arrival);
  }

  // A refusal means that the job has moved on, which the next sync shows.
  private sendWaitingArrival(): Promise<void> {
    return this.sendArrival().catch((error: unknown) => {
      if (this.arrival) throw error;
    });
  }

  private async sendArrival(): Promise<void> {
    if (!this.arrival) return;
    const { sosId, version, tappedAt } = this.arrival;
    // If it goes at once, the server's own clock is the better one.
    const at = this.http.now() - tappedAt > 1000 ? new Date(tappedAt).toISOString() : undefined;
    const body: Schemas['Arrival'] = { version, at };
    try {
      this.showJob(await this.http.once<SOS>({ method: 'POST', path: pathOf(sosId, 'arrive'), body }));
    } catch (error) {
      if (!isTemporary(error) && !isRefusal(error, 'signed_out', 'unexpected')) await this.keepArrival(null);
      throw error;
    }
    await this.keepArrival(null);
  }
}

function pathOf(sosId: string, action?: string): string {
  return `/v1/sos/${encodeURIComponent(sosId)}${action ? `/${action}` : ''}`;
}
