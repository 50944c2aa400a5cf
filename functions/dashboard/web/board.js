import { list } from './api.js';
import { h } from './dom.js';
import { ago, capital, moment, nameOf, secondsUntil } from './format.js';
import { asked, concern, endReasons, isHeld, isOpen, statusBadge, timeLeft } from './status.js';
import { choices, empty, heading, live, more, pageSize, pollMs } from './ui.js';

const missedSeconds = 3600;

/** @param {Visit} visit */
export function board({ signal }) {
  let shown = pageSize;

  /** @type {(title: string, items: SOS[], look?: string) => Child} */
  const group = (title, items, look = 'calm') => items.length > 0 && h(`section.card.${look}`, { 'data-key': title },
    h('h2', {}, title), h('div.rows', {}, items.slice(0, shown).map(row)),
    items.length > shown && more(`Show more of ${items.length}`, () => { shown += pageSize; part.redraw(); }));

  const part = live({
    signal, everyMs: pollMs, load: loadBoard,
    show(all) {
      const calm = all.filter((sos) => !concern(sos));
      const urgent = all.filter(concern).sort(byUrgency);
      const missed = all.filter((sos) => sos.status === 'EXPIRED' && secondsUntil(sos.expires_at) > -missedSeconds);
      /** @param {string} status */
      const count = (status) => all.filter((sos) => sos.status === status).length;
      document.title = `${urgent.length ? `(${urgent.length}) ` : ''}Board · dibs`;
      return [
        h('div.tiles', {}, tile(urgent.length, 'Need a person', urgent.length ? 'red' : 'grey'), tile(count('PENDING'), 'Searching', 'amber'),
          tile(count('ASSIGNED'), 'On the way', 'blue'), tile(count('ARRIVED'), 'On site', 'green')),
        !all.some(isOpen) && h('div.card', {}, empty('All quiet', 'No SOS is open. A new one appears here by itself.')),
        group('Needs a person', urgent, 'urgent'),
        group('Searching', calm.filter((sos) => sos.status === 'PENDING')),
        group('In hand', calm.filter(isHeld)),
        group('Recently expired', missed),
      ];
    },
  });
  return [heading('Board', h('span.live', {}, 'Live')), part.element];
}

/** Reads every open SOS: lists come newest first, so those that have waited longest are on the last page. */
async function loadBoard() {
  const lists = await Promise.all([
    ...['PENDING', 'ASSIGNED', 'ARRIVED'].map((status) => list('/v1/admin/sos', { status })),
    list('/v1/admin/sos', { status: 'EXPIRED' }, 10),
  ]);
  /** @type {Map<string, SOS>} */
  const newest = new Map();
  // One that changed between two calls is in both lists.
  for (const sos of lists.flatMap(({ items }) => items)) if (sos.version > (newest.get(sos.id)?.version ?? 0)) newest.set(sos.id, sos);
  return [...newest.values()];
}

/** Searches come first, since only they are about to be lost. @type {(a: SOS, b: SOS) => number} */
const byUrgency = (a, b) => Number(a.overdue) - Number(b.overdue) || Date.parse(a.expires_at) - Date.parse(b.expires_at);

/** @type {(count: number, label: string, tone: string) => Child} */
const tile = (count, label, tone) => h(`div.tile.${tone}`, {}, h('strong', {}, String(count)), label);

/** @param {SOS} sos */
function row(sos) {
  const progress = endReasons[sos.end_reason ?? ''] ?? (sos.professional ? nameOf(sos.professional) : asked(sos));
  return h('a.row.sos', { href: `#/sos/${sos.id}`, 'data-key': sos.id },
    h('div.state', {}, statusBadge(sos)),
    h('div.what', {}, h('strong', {}, capital(sos.trade)), h('small', { dir: 'auto' }, sos.description)),
    h('div', {}, h('bdi', {}, nameOf(sos.customer)), h('small', { dir: 'auto' }, sos.address)),
    h('div', {}, h('bdi', {}, progress), h('small', {}, sos.status === 'PENDING' ? timeLeft(sos) : sos.professional?.phone)),
    h('time', { datetime: sos.created_at, title: moment(sos.created_at) }, ago(sos.created_at)));
}

/** @param {Visit} visit */
export function pastSOS({ signal }) {
  let status = '', most = pageSize;
  const part = live({
    signal, load: () => list('/v1/admin/sos', { status }, most),
    show: (found) => h('section.card', {},
      found.items.length ? h('div.rows', {}, found.items.map(row)) : empty('Nothing here yet', 'Every SOS is listed here, newest first.'),
      found.more && more('Show older', () => { most += pageSize; part.refresh(); })),
  });
  const filter = choices({ '': 'All', COMPLETED: 'Completed', EXPIRED: 'Expired', CANCELLED: 'Cancelled' }, (value) => {
    [status, most] = [value, pageSize];
    part.refresh();
  });
  return [heading('History', filter), part.element];
}
