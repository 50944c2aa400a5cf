import { h } from './dom.js';
import { distance, moment, timeOfDay } from './format.js';
import { endReasons } from './status.js';
import { badge } from './ui.js';

/** @typedef {import('./names.js').Names} Names */

const namedPerWave = 5;

/** The accounts that an entry names. @param {TimelineEntry} entry */
export const namedIn = (entry) => [entry.actor_id, entry.professional_id, ...entry.asked?.slice(0, namedPerWave) ?? []];

/** @type {(entries: TimelineEntry[], names: Names) => Child} */
export const timeline = (entries, names) => h('ol.timeline', {}, entries.map((entry) =>
  h(`li.${entry.type}`, { 'data-key': entry.id },
    h('time', { datetime: entry.at, title: moment(entry.at) }, timeOfDay(entry.at)),
    h('div', {}, sentence(entry, names), ' ', entry.delivery === 'parked' && badge('red', 'Pushes failed')))));

/** @type {(entry: TimelineEntry, names: Names) => Child} */
function sentence(entry, names) {
  const professional = names.link(entry.professional_id);
  const by = entry.actor_id && [' by ', names.link(entry.actor_id)];
  const why = entry.end_reason && `: ${(endReasons[entry.end_reason] ?? entry.end_reason).toLowerCase()}`;
  switch (entry.type) {
    case 'created': return ['Raised', by];
    case 'wave': return wave(entry, names);
    case 'declined': return [professional, ' declined'];
    case 'assigned': return entry.actor_id === entry.professional_id ? [professional, ' accepted'] : ['Assigned to ', professional, by];
    case 'withdrawn': return [professional, ' withdrew'];
    case 'released': return [professional, ' was released', by];
    case 'arrived': return [professional, ' arrived'];
    case 'overdue': return [professional, ' is overdue'];
    case 'completed': return ['Completed', by, why];
    case 'cancelled': return ['Cancelled', by];
    case 'expired': return ['Expired', why];
    default: return entry.type;
  }
}

/** @type {(entry: TimelineEntry, names: Names) => Child} */
function wave({ asked = [], radius_m = 0 }, names) {
  if (asked.length === 0) return `Found nobody to ask within ${distance(radius_m)}`;
  return [`Asked ${asked.length} within ${distance(radius_m)}`, h('small', {},
    asked.slice(0, namedPerWave).map((id, i) => [i > 0 && ', ', names.link(id)]),
    asked.length > namedPerWave && ` and ${asked.length - namedPerWave} more`)];
}
