import { DibsError, isRefusal, isTemporary } from './error.js';
import { type Fix, Fixes, type Location } from './fixes.js';
import { type Call, pathOf } from './http.js';
import type { Storage } from './kept.js';
import { type Client, type Connection, Live } from './live.js';
import { type JobNews, newsAfter, noNews } from './news.js';
import { completeAssignment, type Finish, Outbox, type OutboxState } from './outbox.js';
import type { SignIn } from './signin.js';
import { hasEnded, type Schemas, type SOS } from './types.js';

type Sync = Schemas['Sync'];

/** The answer to the last sync, and what actions have changed since. */
export interface ShiftState extends Connection, Omit<Sync, 'next_seconds' | 'job'>, JobNews, OutboxState {}

export interface ShiftOptions {
  /** Keeps an arrival or a finish that has yet to be sent across a restart. */
  storage?: Storage;
  /**
   * Keeps the job, its news and the fixes of a waiting arrival in the storage too, for an app that opens with no signal.
   * A job has an address and a phone number, so prefer an encrypted storage, and call `dibs.signOut`, which empties it.
   */
  keepJob?: boolean;
  /** Takes a new fix. It is called before each regular sync, on duty or on a job, so a parked phone stays fresh. */
  locate?: () => Promise<Location | null>;
}

// A sync waits no longer for a fix. One that comes later goes with the next.
const locateMs = 2000;

const blank: Omit<ShiftState, keyof Connection> = {
  on_duty: false,
  stay_until: null,
  position: 'none',
  has_device: false,
  offers: [],
  ...noNews,
  arrivalWaiting: false,
  finishWaiting: false,
  refusedFinish: null,
};

/** A professional's day: duty, offers and the job. */
export class Shift extends Live<ShiftState> {
  private fixes = new Fixes();
  /** Those that led up to an arrival. They show the customer's door, so they are stored only where the job is. */
  private readonly heldFixes = this.kept<{ fixes: Fix[] }>('dibs.fixes');
  private readonly outbox = new Outbox(
    this.http,
    this.kept('dibs.arrival'),
    this.kept('dibs.finish'),
    (change) => this.update(change),
    (answer) => this.showJob(answer),
    (signIn, time) => this.sendFixesUpTo(signIn, time),
  );
  private actionsUnderWay = 0;
  private actionsEnded = 0;
  private dutyChanges: Promise<unknown> = Promise.resolve();
  private lastJob?: SOS;
  /** The job that was completed or given up with no answer. If the next sync lacks it, it was not lost. */
  private perhapsLeftId?: string;

  /** Use `dibs.shift`. */
  constructor(
    client: Client,
    private readonly options: ShiftOptions,
  ) {
    const fields = ['on_duty', 'job', 'lostJob', 'changes', 'refusedFinish'] satisfies (keyof ShiftState)[];
    const lastKnown = options.keepJob ? { key: 'dibs.shift', fields } : undefined;
    super(client, { blank, whenShutOut: blank, storage: options.storage, lastKnown });
  }

  /**
   * Takes fixes, which go with the next sync. Timers stop in the background, so this also makes a sync
   * that is due, and resolves after it: await it in a background task.
   */
  async addLocations(locations: Location[]): Promise<void> {
    if (this.state.connection === 'live' && !this.atWork()) return;
    this.fixes.add(locations);
    const awaited = this.state.connection === 'live' && this.state.position !== 'fresh';
    if (awaited || this.isDue()) await this.refresh();
  }

  /** `stayUntil` is for someone on call at home: their position stays fresh until then. */
  setDuty(onDuty: boolean, stayUntil?: Date): Promise<void> {
    const body: Schemas['Duty'] = { on_duty: onDuty, stay_until: stayUntil?.toISOString() };
    // One at a time, so that the retry of an earlier tap cannot undo a later one.
    const earlier = this.dutyChanges;
    const change = this.act(async (signIn) => {
      await earlier;
      await this.http.retrying({ method: 'PUT', path: '/v1/me/duty', body, signIn });
      this.update({ on_duty: onDuty, stay_until: body.stay_until ?? null });
    });
    this.dutyChanges = change.catch(() => undefined);
    return change;
  }

  /** Losing is ordinary: it fails with `taken`, and the offer leaves the state. */
  accept(sosId: string, body: Schemas['ETA'] = {}): Promise<SOS> {
    return this.act(async (signIn) => this.startJob(await this.answerOffer<SOS>(signIn, sosId, 'accept', body)));
  }

  decline(sosId: string): Promise<void> {
    return this.act(async (signIn) => void (await this.answerOffer(signIn, sosId, 'decline', {})));
  }

  /** Tells the desk that they know of a job that it gave them. Until then the job's `acknowledged_at` is null. */
  acknowledge(body: Schemas['ETA'] = {}): Promise<SOS> {
    return this.act(async (signIn) => this.startJob(await this.answerOffer(signIn, this.job().id, 'accept', body)));
  }

  setEta(minutes: number): Promise<SOS> {
    return this.act(async (signIn) => {
      const body = { eta_minutes: minutes };
      return this.showJob(await this.http.retrying({ method: 'PATCH', path: pathOf(this.job().id), body, signIn }));
    });
  }

  /** With no signal it resolves all the same, and `arrivalWaiting` says so. */
  arrive(): Promise<void> {
    return this.act(async (signIn) => {
      const { id: sosId, version } = this.job();
      if (!this.outbox.hasArrivalAt(sosId)) this.fixes.holdLatest();
      this.storeHeldFixes();
      await this.outbox.arrive(signIn, { sosId, version, tappedAt: this.http.now() }).catch(unlessTemporary);
    });
  }

  /** Completes the job. With no signal it resolves all the same, and `finishWaiting` says so. */
  finish(body: Schemas['Completion'] = {}): Promise<void> {
    return this.act((signIn) => this.outbox.finish(signIn, finishOf(this.job(), body)).catch(unlessTemporary));
  }

  /** Completes the job now, or fails. Unlike `finish`, it is never sent later. */
  complete(body: Schemas['Completion'] = {}): Promise<SOS> {
    return this.leave(async (signIn, job) => {
      await this.outbox.flushArrival(signIn);
      const send = (call: Call) => this.http.retrying<SOS>({ ...call, signIn });
      return this.showJob(await completeAssignment(finishOf(job, body), send));
    });
  }

  /** Gives the job up, so that another can go. */
  withdraw(): Promise<void> {
    return this.leave(async (signIn, { id, version }) => {
      await this.http.retrying({ method: 'POST', path: pathOf(id, 'withdraw'), body: { version }, signIn });
      if (this.state.job?.id === id) this.update(noNews);
      await this.outbox.dropArrival();
    });
  }

  /** Says that the person has seen `lostJob`, `changes` and `refusedFinish`. */
  dismiss(): void {
    this.update({ lostJob: null, changes: [], refusedFinish: null });
  }

  /** @internal Sends what is waiting, and lets a change of duty end, so that it cannot undo a sign-out. */
  async settle(): Promise<void> {
    await this.outbox.send(await this.ready());
    await this.dutyChanges;
  }

  protected override onRestored(): void {
    this.fixes.restore(this.heldFixes.value?.fixes ?? []);
    const waiting = this.outbox.waiting();
    if (waiting.arrivalWaiting || waiting.finishWaiting) this.update(waiting);
  }

  protected override onShutOut(): void {
    void this.heldFixes.set(null);
  }

  protected override onForget(): void {
    this.fixes = new Fixes();
    this.lastJob = this.perhapsLeftId = undefined;
  }

  protected async read(signIn: SignIn, scheduled: boolean): Promise<number | null> {
    await this.outbox.send(signIn);
    const wasAtWork = this.atWork();
    if (wasAtWork && (scheduled || (this.fixes.all().length === 0 && this.state.position !== 'fresh')))
      await this.locate(signIn);

    const actionsBefore = this.actionsEnded;
    const { next_seconds, job, ...sync } = await this.sync(signIn, this.fixes.all());
    // An answer that crossed an action may be from before it. The action asks for another when it ends.
    if (this.actionsUnderWay === 0 && this.actionsEnded === actionsBefore) {
      const left = this.perhapsLeftId !== undefined && this.state.job?.id === this.perhapsLeftId;
      const news = newsAfter(left && job?.id !== this.perhapsLeftId ? noNews : this.state, job);
      this.lastJob = job ?? this.lastJob;
      this.perhapsLeftId = undefined;
      this.update({ skipped: undefined, ...sync, ...news, connection: 'live', error: null });
    }
    const lacksFix = !wasAtWork && this.atWork() && this.state.position !== 'fresh';
    return lacksFix && this.options.locate ? 0 : next_seconds * 1000;
  }

  private async sync(signIn: SignIn, positions: Fix[]): Promise<Sync> {
    const body = () => ({ positions, sent_at: Date.now() });
    const answer = await this.http.once<Sync>({ method: 'POST', path: '/v1/me/sync', body, signIn });
    this.fixes.forget(positions);
    this.storeHeldFixes();
    return answer;
  }

  private storeHeldFixes(): void {
    const fixes = this.fixes.stillHeld();
    if (this.options.keepJob) void this.heldFixes.set(fixes.length > 0 ? { fixes } : null);
  }

  /** The time is by the server's clock, and a fix's is by the phone's. */
  private async sendFixesUpTo(signIn: SignIn, time: number): Promise<void> {
    const ageMs = this.http.now() - time;
    const earlier = this.fixes.all().filter((fix) => Date.now() - fix.at >= ageMs);
    if (earlier.length > 0) await this.sync(signIn, earlier);
  }

  private atWork(): boolean {
    return this.state.on_duty || this.state.job !== null;
  }

  // With no fix the sync goes all the same, and its position says that it is stale.
  private async locate(signIn: SignIn): Promise<void> {
    if (!this.options.locate) return;
    const location = this.options.locate().then(
      (found) => (signIn.ended ? null : found),
      () => null,
    );
    let timer: ReturnType<typeof setTimeout> | undefined;
    const inTime = await Promise.race([
      location,
      new Promise<void>((resolve) => (timer = setTimeout(resolve, locateMs))),
    ]);
    clearTimeout(timer);
    if (inTime) this.fixes.add([inTime]);
    else void location.then(async (late) => late && this.addLocations([late]));
  }

  private async act<T>(action: (signIn: SignIn) => Promise<T>): Promise<T> {
    let signIn: SignIn | undefined;
    this.actionsUnderWay++;
    try {
      signIn = await this.ready();
      return await action(signIn);
    } finally {
      this.actionsUnderWay--;
      this.actionsEnded++;
      if (!signIn?.ended) void this.refresh();
    }
  }

  private leave<T>(action: (signIn: SignIn, job: SOS) => Promise<T>): Promise<T> {
    return this.act(async (signIn) => {
      const job = this.job();
      // The person's last word stands, even if it does not get through.
      await this.outbox.dropFinish();
      try {
        return await action(signIn, job);
      } catch (error) {
        if (isTemporary(error)) this.perhapsLeftId = job.id;
        throw error;
      }
    });
  }

  private async answerOffer<T>(signIn: SignIn, sosId: string, action: string, body: object): Promise<T> {
    const drop = () => this.update({ offers: this.state.offers.filter((offer) => offer.sos_id !== sosId) });
    try {
      const answer = await this.http.retrying<T>({ method: 'POST', path: pathOf(sosId, action), body, signIn });
      drop();
      return answer;
    } catch (error) {
      if (isRefusal(error, 'taken', 'cancelled', 'expired', 'declined')) drop();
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
    this.update({ ...newsAfter(this.state, sos), offers: [] });
    return sos;
  }

  private showJob(sos: SOS): SOS {
    const { job } = this.state;
    if (job?.id !== sos.id) return sos;
    if (hasEnded(sos)) this.update(noNews);
    else if (job.revision <= sos.revision) this.update(newsAfter(this.state, sos));
    return sos;
  }
}

function finishOf({ id, version, assigned_at }: SOS, body: Schemas['Completion']): Finish {
  return { sosId: id, version, assignedAt: assigned_at, body };
}

function unlessTemporary(error: unknown): void {
  if (!isTemporary(error)) throw error;
}
