import { call, list } from './api.js';
import { h } from './dom.js';
import { capital, nameOf, tradeList } from './format.js';
import { badge, button, choices, confirm, empty, heading, live, more, pageSize, personLink, phoneLink, searchBox } from './ui.js';

/** It does not poll: new sign-ups would move the rows under the pointer. @param {Visit} visit */
export function people({ me, signal }) {
  let view = '', q = '', most = pageSize;

  /** @type {Live} */
  const part = live({
    signal,
    load: () => list('/v1/admin/accounts', view === 'applicants' ? { q, applicants: 'true' } : { q, role: view }, most),
    show: (found) => h('section.card', {},
      found.items.length ? h('div.rows', {}, found.items.map(row)) : nobody(),
      found.more && more('Show more', () => { most += pageSize; part.refresh(); })),
  });

  function nobody() {
    if (q) return empty('Nobody matches', 'Try part of a name, a phone number or a sign-in ID.');
    if (view === 'applicants') return empty('Nobody is waiting', 'People appear here when they list their trades in the app.');
    return empty('Nobody yet', 'People appear here when they first use the app.');
  }

  /** @param {Account} account */
  const row = (account) => h('div.row.account', { 'data-key': account.id },
    h('div', {}, personLink(account), account.id === me.id && ' (you)', h('small', {}, tradeList(account.trades))),
    h('div', {}, phoneLink(account.phone)),
    h('div.badges', {}, standing(account)),
    h('div.act', {}, isApplicant(account) && button('Approve', () => approve(account).then(part.refresh), 'primary')));

  function restart() {
    most = pageSize;
    part.refresh();
  }

  return [
    heading('People'),
    h('div.toolbar', {},
      searchBox('Search by name, phone or ID', (text) => { q = text; restart(); }),
      choices({ '': 'Everyone', applicants: 'To approve', professional: 'Professionals', admin: 'Admins' }, (value) => { view = value; restart(); })),
    part.element,
  ];
}

/** @param {Account} account */
export const isApplicant = (account) => account.role === 'customer' && account.enabled && account.trades.length > 0;

/** @type {Record<string, import('./ui.js').Tone>} */
const roleTones = { admin: 'violet', professional: 'blue' };

/** @param {Account} account */
export const standing = (account) => [
  badge(roleTones[account.role] ?? 'grey', capital(account.role)),
  isApplicant(account) && badge('amber', 'To approve'),
  !account.enabled && badge('red', 'Disabled'),
  account.job_id ? badge('green', 'On a job') : account.on_duty && badge('green', 'On duty'),
];

/** Sends the trades that were shown, or the person could add one while the admin decides. @param {Account} account */
export const approve = (account) => confirm({
  title: `Approve ${nameOf(account)}?`, verb: 'Approve', done: `${nameOf(account)} is now a professional.`,
  text: ['They can go on duty and be sent to customers for: ', h('strong', {}, tradeList(account.trades)), '.'],
  act: () => call(`PATCH /v1/admin/accounts/${account.id}`, { role: 'professional', trades: account.trades }),
});
