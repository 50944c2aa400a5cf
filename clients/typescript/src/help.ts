import { DibsError, isFinal, isRefusal } from './error.js';
import { type Call, newKey, pathOf, queryOf } from './http.js';
import type { Client, StorageOption } from './live.js';
import type { SignIn } from './signin.js';
import { type Account, hasEnded, type NewSOS, type Schemas, type SOS } from './types.js';
import { CustomerView, pollMs } from './watch.js';

/** A raise that had no answer, and so may have made an SOS. */
interface Unanswered {
  key: string;
  firstSentAt: number;
  first: NewSOS;
  /** What the person has sent since under the same key, if anything. */
  correction?: NewSOS;
}

// How far the phone's reckoning of the server's clock may be out.
const clockSlackMs = 15_000;
// A raise that has not turned up by then is no longer on its way.
const lookForMs = 120_000;

/** With no new press, a correction undoes nobody's edit, calls off nobody who is coming, and spares a later SOS. */
function mayStillCorrect({ firstSentAt, first, correction }: Unanswered, sos: SOS) {
  if (!isInTradeOf(sos, correction))
    return sos.status === 'PENDING' && Date.parse(sos.created_at) < firstSentAt + lookForMs;
  const wasNeverEdited = sos.revision === sos.version;
  return !hasEnded(sos) && (wasNeverEdited || [first, correction].some((sent) => sent && readsAs(sos, sent)));
}

const readsAs = (sos: SOS, { address, description, lat, lng }: NewSOS) =>
  sos.address === (address ?? '').trim() &&
  sos.description === (description ?? '').trim() &&
  sos.lat === lat &&
  sos.lng === lng;

const isInTradeOf = (sos: SOS, wanted?: NewSOS) => wanted?.trade.trim().toLowerCase() === sos.trade;

/** The customer's side of an app: their present SOS, from its raise until they have seen its end. */
export class Help extends CustomerView {
  private readonly unanswered = this.kept<Unanswered>('dibs.raise');
  private raisesUnderWay = 0;
  private dismissedId?: string;

  /** Use `dibs.help`. */
  constructor(client: Client, { storage }: StorageOption) {
    super(client, { key: 'dibs.help', storage });
  }

  /**
   * Raises an SOS and shows it. If an earlier press has made one after all, that is corrected instead. One that was
   * raised elsewhere is shown as it is, and this fails as `already_open`. Give it a promise while the GPS is being
   * asked, so that the raise belongs to whoever pressed the button.
   */
  async raise(sos: NewSOS | Promise<NewSOS>): Promise<SOS> {
    const [signIn, wanted] = await Promise.all([this.ready(), sos]);
    if (signIn.ended) throw new DibsError('signed_out');
    const earlier = this.unanswered.value;
    const press = earlier
      ? { ...earlier, correction: wanted }
      : { key: newKey(), firstSentAt: this.http.now(), first: wanted };
    return this.showRaised(signIn, async () => {
      await this.unanswered.set(press);
      try {
        return await this.raiseOrCorrect(signIn, wanted, press.key);
      } catch (error) {
        if (isRefusal(error, 'already_open')) this.show(await this.inTheWay(signIn, error));
        if (isFinal(error)) await this.unanswered.set(earlier);
        throw error;
      }
    });
  }

  /** Searches again, and shows the new SOS. If the desk has done so first, it shows that one. */
  override async again(body: Schemas['SOSAgain'] = {}): Promise<SOS> {
    const signIn = await this.ready();
    return this.showRaised(signIn, () => super.again(body).catch((error: unknown) => this.inTheWay(signIn, error)));
  }

  /** Says that the person has seen the end of their SOS. */
  dismiss(): void {
    this.dismissedId = this.state.sos?.id;
    this.show(null);
    void this.refresh();
  }

  protected sosId(): string {
    if (!this.state.sos) throw new DibsError('not_found', { detail: 'You have no SOS.' });
    return this.state.sos.id;
  }

  protected override onShutOut(): void {
    void this.unanswered.set(null);
  }

  protected override async read(signIn: SignIn): Promise<number | null> {
    const shown = this.state.sos;
    if (shown && !hasEnded(shown) && (await super.read(signIn)) !== null) return pollMs;

    const shownBefore = this.answersShown;
    const press = this.unanswered.value;
    const since = press && new Date(press.firstSentAt - clockSlackMs).toISOString();
    const pressed = since ? await this.findOwn(signIn, { from: since }) : undefined;
    const found = pressed ?? (await this.findOwn(signIn, { open: true }));
    // A raise asks for another read when it ends.
    if (this.raisesUnderWay > 0 || this.answersShown !== shownBefore) return null;
    if (!found) {
      this.update({ connection: 'live', error: null });
      if (press && this.http.now() < press.firstSentAt + lookForMs) return pollMs;
      await this.unanswered.set(null);
      return null;
    }
    if (pressed && press?.correction && mayStillCorrect(press, pressed)) {
      // One that is refused leaves the SOS as it is, where the person can see it and edit it.
      const corrected = await this.raiseOrCorrect(signIn, press.correction, press.key).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
      });
      this.show(corrected ?? found);
    } else this.show(found);
    await this.unanswered.set(null);
    return hasEnded(found) ? null : pollMs;
  }

  // While an end is on screen, only a new search in the same trade takes its place.
  private async findOwn(signIn: SignIn, filter: { open?: boolean; from?: string }): Promise<SOS | undefined> {
    const get = <T>(path: string) => this.http.once<T>({ method: 'GET', path, signIn });
    const { items } = await get<Schemas['PageSOS']>(`/v1/sos${queryOf(filter)}`);
    const shown = this.state.sos;
    const news = items.filter((sos) =>
      shown ? sos.trade === shown.trade && !hasEnded(sos) : !hasEnded(sos) || sos.id !== this.dismissedId,
    );
    if (news.length === 0) return undefined;
    // The list also has the jobs that they hold.
    const me = await get<Account>('/v1/me');
    return news.find((sos) => sos.customer.id === me.id);
  }

  private async showRaised(signIn: SignIn, raise: () => Promise<SOS>): Promise<SOS> {
    this.raisesUnderWay++;
    try {
      const sos = this.show(await raise());
      await this.unanswered.set(null);
      return sos;
    } finally {
      this.raisesUnderWay--;
      if (!signIn.ended) void this.refresh();
    }
  }

  private async raiseOrCorrect(signIn: SignIn, wanted: NewSOS, idempotencyKey: string): Promise<SOS> {
    const send = (call: Call) => this.http.retrying<SOS>({ ...call, signIn });
    let earlier: SOS;
    try {
      earlier = await send({ method: 'POST', path: '/v1/sos', body: wanted, idempotencyKey });
      if (!hasEnded(earlier)) return earlier;
    } catch (error) {
      // Only an SOS with this key is known to be the same need. Another may be for another place, with help on its way.
      if (!isRefusal(error, 'key_reused')) throw error;
      earlier = await this.inTheWay(signIn, error);
    }
    if (!hasEnded(earlier)) {
      const { address, description, lat, lng, details, reference } = wanted;
      const body = { address, description, lat, lng, details, reference };
      if (isInTradeOf(earlier, wanted)) return send({ method: 'PATCH', path: pathOf(earlier.id), body });
    }
    // A trade cannot be edited. The new SOS comes first, so that its refusal leaves the person with the old one.
    const sos = await this.raiseOrCorrect(signIn, wanted, `after-${earlier.id}`);
    if (!hasEnded(earlier)) await send({ method: 'POST', path: pathOf(earlier.id, 'cancel'), body: {} });
    return sos;
  }

  private inTheWay(signIn: SignIn, error: unknown): Promise<SOS> {
    if (!isRefusal(error, 'already_open', 'key_reused') || !error.sosId) throw error;
    return this.http.retrying({ method: 'GET', path: pathOf(error.sosId), signIn });
  }
}
