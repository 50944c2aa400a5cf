import { DibsError, isRefusal, isShutOut } from './error.js';
import { type Http, pauseAfter } from './http.js';
import { Kept, type Storage } from './kept.js';
import type { SignIn } from './signin.js';

export interface Connection {
  /** Unless it is `live`, the rest of the state is the last known. */
  connection: 'loading' | 'live' | 'offline' | 'refused';
  /** Why it is offline or refused. After a refusal, nothing is read until `refresh` is called. */
  error: DibsError | null;
}

export interface StorageOption {
  /** Keeps the last known state, and what has yet to be sent, across a restart. */
  storage?: Storage;
}

export interface AnyLive {
  getState(): Connection;
  refresh(): Promise<void>;
  pause(): Promise<void>;
  forget(): Promise<void>;
}

/** What the live states of one client share. */
export interface Client {
  http: Http;
  /** Those that have a subscriber. */
  active: Set<AnyLive>;
  /** Those that may have something in a storage, with a subscriber or not. */
  personal: Set<AnyLive>;
}

interface Shape<State> extends StorageOption {
  /** What is known before the first read. */
  blank: Omit<State, keyof Connection>;
  /** What is emptied once the person is shut out. */
  whenShutOut?: Partial<State>;
  /** The fields that outlive a restart. */
  lastKnown?: { key: string; fields: (keyof State)[] };
}

const longestBackoffMs = 15_000;

/**
 * State that is kept up to date for as long as anyone is subscribed, with one read at a time.
 * `subscribe` and `getState` fit React's useSyncExternalStore.
 */
export abstract class Live<State extends Connection> {
  protected readonly http: Http;
  protected state: State;
  private lastRead = { at: 0, waitMs: 0 };
  private readonly blank: State;
  private readonly listeners = new Set<(state: State) => void>();
  private readonly allKept: Kept<object>[] = [];
  private readonly lastKnown?: Kept<Partial<State>>;
  private signIn?: SignIn;
  private adoption?: Promise<SignIn>;
  private timer?: ReturnType<typeof setTimeout>;
  private running: Promise<void> = Promise.resolve();
  private waiting?: Promise<void>;
  private failures = 0;

  protected constructor(
    private readonly client: Client,
    private readonly shape: Shape<State>,
  ) {
    this.http = client.http;
    this.state = this.blank = { ...shape.blank, connection: 'loading', error: null } as State;
    this.lastKnown = shape.lastKnown && this.kept(shape.lastKnown.key);
  }

  /** Reads once, and returns the milliseconds until the next read, or null for none. */
  protected abstract read(signIn: SignIn, scheduled: boolean): Promise<number | null>;

  /** The same object until something has changed. */
  readonly getState = (): State => this.state;

  /** Calls the listener with each new state, and returns the function that ends the subscription. */
  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    this.listeners.add(listener);
    if (!this.client.active.has(this)) {
      this.client.active.add(this);
      void this.refresh();
    }
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.client.active.delete(this);
      clearTimeout(this.timer);
    };
  };

  /** Reads again now. It never fails: the state says how it went. */
  readonly refresh = (): Promise<void> => this.enqueue(false);

  /** @internal Reads no more until `refresh` is called. */
  async pause(): Promise<void> {
    await (this.waiting ?? this.running);
    clearTimeout(this.timer);
  }

  /** @internal Drops all that belongs to a sign-in that has ended, here and in the storage. */
  async forget(): Promise<void> {
    if (this.signIn) {
      this.signIn = this.adoption = undefined;
      this.lastRead.waitMs = this.failures = 0;
      clearTimeout(this.timer);
      this.onForget();
      this.publish(this.blank);
    }
    await Promise.all(this.allKept.map((kept) => kept.set(null)));
  }

  /** Whether it is time for the next read. A clock that was set back must not put that off. */
  protected isDue(): boolean {
    return Math.abs(Date.now() - this.lastRead.at) >= this.lastRead.waitMs;
  }

  protected onForget(): void {}

  protected onShutOut(): void {}

  /** Is called once the values that were kept for this person have been loaded. */
  protected onRestored(): void {}

  protected kept<T extends object>(key: string): Kept<T> {
    const kept = new Kept<T>(this.shape.storage, key);
    this.allKept.push(kept);
    return kept;
  }

  /** Returns the sign-in whose state this is. Each read and each action begins with it, and makes its calls in it. */
  protected ready(): Promise<SignIn> {
    if (this.signIn?.ended) void this.forget();
    return (this.adoption ??= this.adopt());
  }

  private async adopt(): Promise<SignIn> {
    const signIn = await this.http.identify().catch((error: unknown) => {
      this.adoption = undefined;
      throw error;
    });
    this.signIn = signIn;
    await Promise.all(this.allKept.map((kept) => kept.load(signIn)));
    if (signIn.ended) throw new DibsError('signed_out');
    if (this.lastKnown?.value) this.update(this.lastKnown.value);
    this.onRestored();
    return signIn;
  }

  // A read that is under way may have missed what prompted this one, so one more follows it.
  private enqueue(scheduled: boolean): Promise<void> {
    this.waiting ??= this.running.then(() => {
      this.waiting = undefined;
      return (this.running = this.run(scheduled));
    });
    return this.waiting;
  }

  private async run(scheduled: boolean): Promise<void> {
    clearTimeout(this.timer);
    // Somebody may have signed in since.
    if (this.state.error?.code === 'signed_out') this.update({ connection: 'loading', error: null } as Partial<State>);
    let signIn: SignIn | undefined;
    let waitMs: number | null;
    try {
      signIn = await this.ready();
      waitMs = await this.read(signIn, scheduled);
      this.failures = 0;
    } catch (cause) {
      if (signIn?.ended) return signIn.ended === 'replaced' ? this.run(scheduled) : undefined;
      waitMs = this.fail(cause instanceof DibsError ? cause : new DibsError('unexpected', { cause }));
    }
    this.lastRead = { at: Date.now(), waitMs: waitMs ?? Infinity };
    if (waitMs !== null && this.listeners.size > 0) this.timer = setTimeout(() => void this.enqueue(true), waitMs);
  }

  private fail(error: DibsError): number | null {
    // Only dibs' own word stops the reading. A proxy's or a firewall's may pass.
    if (error.temporary || error.code === 'unexpected') {
      this.update({ connection: 'offline', error } as Partial<State>);
      return pauseAfter(error, Math.min(1000 * 2 ** this.failures++, longestBackoffMs));
    }
    const emptied = isShutOut(error) ? this.shape.whenShutOut : undefined;
    this.update({ ...emptied, connection: 'refused', error } as Partial<State>);
    if (emptied) this.onShutOut();
    // With nobody signed in, what the last person left was never loaded, and so the update has not replaced it.
    if (emptied && !this.signIn) void this.lastKnown?.set(null);
    // The other states must drop what they hold too, and one with no subscriber would never find out.
    if (isRefusal(error, 'disabled')) {
      for (const other of this.client.personal) if (other.getState().error?.code !== 'disabled') void other.refresh();
    }
    return null;
  }

  protected update(change: Partial<State>): void {
    this.publish({ ...this.state, ...change });
    if (!this.signIn) return;
    const fields = this.shape.lastKnown?.fields.map((field) => [field, this.state[field]]) ?? [];
    void this.lastKnown?.set(Object.fromEntries(fields) as Partial<State>);
  }

  private publish(state: State): void {
    this.state = state;
    // Each is told on its own, so that one that throws stops neither the others nor the reading.
    for (const listener of this.listeners) {
      void Promise.resolve().then(() => this.listeners.has(listener) && listener(this.state));
    }
  }
}
