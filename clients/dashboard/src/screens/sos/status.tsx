import type { SOS } from '../../api/types';
import { distance, roughly, secondsUntil, timeOfDay } from '../../format';
import { t } from '../../texts';
import { Badge, type Tone } from '../../ui/layout';

export const isHeld = (sos: SOS) => sos.status === 'ASSIGNED' || sos.status === 'ARRIVED';

export const isOpen = (sos: SOS) => sos.status === 'PENDING' || isHeld(sos);

/** Whether it ended in a way that leaves its caller in need. The board also lists what only a word from afar says was served. */
export const endedUnserved = (sos: SOS) =>
  sos.status === 'EXPIRED' ||
  (sos.status === 'COMPLETED' && (sos.end_reason !== null || sos.outcome === 'could_not_fix'));

/** Whether an erasure or retention has taken its personal data away. */
export const isCleared = (sos: SOS) => sos.lat === null;

export const mayBeFollowed = (sos: SOS) => !sos.followed_by && !isCleared(sos);

const tones: Record<SOS['status'], Tone> = {
  PENDING: 'amber',
  ASSIGNED: 'blue',
  ARRIVED: 'green',
  COMPLETED: 'green',
  CANCELLED: 'grey',
  EXPIRED: 'red',
};

export const toneOf = (sos: SOS) => (sos.attention ? 'red' : tones[sos.status]);

export function statusName(sos: SOS) {
  return sos.attention ? t.sos.attention[sos.attention] : t.sos.status[sos.status];
}

export const StatusBadge = ({ sos }: { sos: SOS }) => <Badge tone={toneOf(sos)}>{statusName(sos)}</Badge>;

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
