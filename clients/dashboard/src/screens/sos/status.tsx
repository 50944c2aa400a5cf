import type { Board, BoardSOS, SOS } from '../../api/types';
import { distance, roughly, secondsUntil, timeOfDay } from '../../format';
import { t } from '../../texts';
import { Badge, type Tone } from '../../ui/layout';

/** Only the board says why an SOS needs a person. */
export type Watched = SOS & Partial<Pick<BoardSOS, 'attention'>>;

/** Adds what a board says of an SOS, unless one of the two is behind the other. */
export function watchedOn(board: Board | undefined, sos: SOS): Watched {
  const listed = board?.open.find(({ id, revision }) => id === sos.id && revision === sos.revision);
  return { ...sos, attention: listed?.attention };
}

export const isHeld = (sos: SOS) => sos.status === 'ASSIGNED' || sos.status === 'ARRIVED';

export const isOpen = (sos: SOS) => sos.status === 'PENDING' || isHeld(sos);

export const attentionOf = (sos: Watched) => sos.attention ?? (sos.overdue && isOpen(sos) ? 'overdue' : null);

const tones: Record<SOS['status'], Tone> = {
  PENDING: 'amber',
  ASSIGNED: 'blue',
  ARRIVED: 'green',
  COMPLETED: 'green',
  CANCELLED: 'grey',
  EXPIRED: 'red',
};

export const toneOf = (sos: Watched) => (attentionOf(sos) ? 'red' : tones[sos.status]);

export function statusName(sos: Watched) {
  const attention = attentionOf(sos);
  return attention ? t.sos.attention[attention] : t.sos.status[sos.status];
}

export const StatusBadge = ({ sos }: { sos: Watched }) => <Badge tone={toneOf(sos)}>{statusName(sos)}</Badge>;

export function searchSoFar({ offered, radius_m, version }: SOS) {
  const ring = radius_m ? distance(radius_m) : '';
  // Once the status has changed, the count may hold someone whom the desk assigned, from any distance.
  return offered > 0 && version > 1 ? t.sos.offeredOrAssigned(offered, ring) : t.sos.offered(offered, ring);
}

export function timeLeft(sos: SOS) {
  const seconds = secondsUntil(sos.expires_at);
  return seconds > 0 ? t.sos.timeLeft(roughly(seconds)) : t.sos.timeIsUp;
}

export const expected = (sos: SOS) =>
  sos.status === 'ASSIGNED' && sos.eta_at && t.sos.expectedAt(timeOfDay(sos.eta_at));

/** How it ended, where the status does not say it all. */
export const ending = (sos: SOS) =>
  (sos.end_reason && t.sos.endReasons[sos.end_reason]) ?? (sos.outcome && t.sos.outcomes[sos.outcome]);
