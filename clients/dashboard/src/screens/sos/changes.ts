import type { SOS } from '../../api/types';
import { moment, nameOf, timeOfDay } from '../../format';
import { t } from '../../texts';

/** Says what has happened to an SOS since it was seen, a sentence for each thing. */
export function changesOf(seen: SOS, latest: SOS) {
  const changes: string[] = [];
  const holder = latest.professional ? nameOf(latest.professional) : '';
  if (latest.version !== seen.version) changes.push(t.changes.status[latest.status](holder));
  else if (latest.expires_at !== seen.expires_at) changes.push(t.changes.extended(timeOfDay(latest.expires_at)));
  if (latest.outcome && !seen.outcome) changes.push(t.changes.said(t.act.outcome, t.sos.outcomes[latest.outcome]));
  if (latest.lat !== seen.lat || latest.lng !== seen.lng) changes.push(t.changes.moved);
  if (latest.exclude.join() !== seen.exclude.join()) changes.push(t.changes.excluded);

  const texts: [string, (sos: SOS) => string][] = [
    [t.sos.priority, (sos) => t.sos.priorities[sos.priority]],
    [t.sos.address, (sos) => sos.address],
    [t.sos.problem, (sos) => sos.description],
    [t.sos.note, (sos) => sos.note],
    [t.sos.reference, (sos) => sos.reference],
    [t.call.name, (sos) => sos.customer.name],
    [t.call.phone, (sos) => sos.customer.phone],
    [t.call.language, (sos) => sos.customer.locale ?? ''],
    [t.sos.more, (sos) => (sos.details ? JSON.stringify(sos.details) : '')],
    [t.promise.arriveBy, (sos) => (sos.arrive_by ? moment(sos.arrive_by) : '')],
    [t.sos.eta, (sos) => (sos.eta_at ? timeOfDay(sos.eta_at) : '')],
  ];
  for (const [label, textOf] of texts) {
    if (textOf(latest) !== textOf(seen)) changes.push(t.changes.field(label, textOf(latest)));
  }
  return changes;
}
