import { type Code, type Config, DibsError, type SOS } from '@dibs-dispatch/client';

const unsure = 'We could not reach the service, so this may not have gone through. Try again.';

const refusals: Partial<Record<Code, string>> = {
  offline: unsure,
  unexpected: unsure,
  unavailable: unsure,
  internal: unsure,
  throttled: 'The service is very busy. Try again in a moment.',
  signed_out: 'The service does not take your sign-in. Sign out, and in again.',
  disabled: 'Your account is disabled. Please contact the service.',
  forbidden: 'Your account may not do this.',
  not_found: 'This is no longer there.',
  outside_area: 'We do not cover this place. Please get help another way.',
  rate_limited: 'That did not go through: you have done this too often in the last hour. Please call the service.',
  taken: 'Someone else was first.',
  cancelled: 'That SOS was cancelled.',
  expired: 'That SOS has expired.',
  declined: 'You have already declined that SOS.',
  busy: 'Finish your job first.',
  released: 'You are no longer on this job.',
  changed: 'This has just changed. Have another look.',
  wrong_status: 'This has just changed. Have another look.',
  too_many_releases: 'You cannot ask for anyone else again. Cancel, or call the service.',
};

/** A later server may send a code that is not listed here. */
export function explain(error: unknown): string {
  if (!(error instanceof DibsError)) return error instanceof Error ? error.message : 'Something went wrong.';
  const fields = error.fields.map(({ field, message }) => `The ${field} ${message}.`).join(' ');
  return fields || (refusals[error.code] ?? 'The service refused this.');
}

export function tradeName(config: Config, trade: string): string {
  return (
    config.trade_labels[trade]?.en ??
    (trade === 'hvac' ? 'Heating and cooling' : trade.charAt(0).toUpperCase() + trade.slice(1))
  );
}

export const clockTime = (time: string) =>
  new Date(time).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });

export const distance = (metres: number) => `${(Math.max(metres, 100) / 1000).toFixed(1)} km away`;

/** As the crow flies, and near enough across a town. */
export function holderDistance({ lat, lng, professional: holder }: SOS): string | null {
  if (lat == null || lng == null || holder?.lat === undefined || holder.lng === undefined) return null;
  const metresPerDegree = 111_195;
  const metres = metresPerDegree * Math.hypot(holder.lat - lat, (holder.lng - lng) * Math.cos((lat * Math.PI) / 180));
  return holder.approximate ? `About ${Math.max(1, Math.round(metres / 1000))} km away` : distance(metres);
}
