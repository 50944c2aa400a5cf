// The policy's settings that are one number each.
import type { Schemas } from '../../api/types';
import { count, duration } from '../../units';

export type Policy = Schemas['Policy'];

export const unitOf = {
  offers_per_wave: count,
  wave_seconds: duration,
  search_seconds: duration,
  fresh_seconds: duration,
  ringing_offers: count,
  remind_seconds: duration,
  arrive_seconds: duration,
  abandon_seconds: duration,
  requests_per_hour: count,
  partner_requests_per_hour: count,
  releases_per_sos: count,
  withdrawals_per_hour: count,
  retain_days: count,
  history_days: count,
};

export type Setting = keyof typeof unitOf;

export const settings = Object.keys(unitOf) as Setting[];

/** Those that an override may set, beside the rings. */
export const overridable = ['offers_per_wave', 'wave_seconds', 'search_seconds', 'arrive_seconds'] as const;

export type Overridable = (typeof overridable)[number];
