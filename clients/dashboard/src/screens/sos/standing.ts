// How each person nearby stands with an SOS now. The API's reason says first what was once offered to them.
import type { Schemas, SOS } from '../../api/types';
import type { Tone } from '../../ui/layout';

type Nearby = Schemas['Nearby'];

export type Standing = Nearby['reason'] | 'holder' | 'former_holder';

/** Those most worth a call come first. */
export const tones: Record<Standing, Tone> = {
  holder: 'green',
  offered: 'blue',
  eligible: 'green',
  out_of_range: 'violet',
  stale: 'amber',
  declined: 'red',
  former_holder: 'red',
  excluded: 'red',
  limited: 'red',
  busy: 'grey',
  other_trade: 'grey',
};

const order = Object.keys(tones) as Standing[];

function standingOf(person: Nearby, sos: SOS): Standing {
  if (person.job_id === sos.id) return 'holder';
  if (person.job_id && person.reason !== 'other_trade') return 'busy';
  return person.former_holder ? 'former_holder' : person.reason;
}

export function standings(sos: SOS, coverage: Schemas['Coverage']) {
  const people = coverage.items.map((person) => ({ ...person, standing: standingOf(person, sos) }));
  // The API lists only so many for each reason, and counts the rest.
  const counts = new Map(order.map((standing) => [standing, coverage.counts[standing] ?? 0]));
  for (const { reason, standing } of people) {
    counts.set(reason, (counts.get(reason) ?? 0) - 1);
    counts.set(standing, (counts.get(standing) ?? 0) + 1);
  }
  return {
    people: people.sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing)),
    counts: [...counts].filter(([, count]) => count > 0),
  };
}
