import { access, call } from './api.js';
import { audit } from './audit.js';
import { board, pastSOS } from './board.js';
import { h } from './dom.js';
import { nameOf } from './format.js';
import { people } from './people.js';
import { person } from './person.js';
import { policy } from './policy.js';
import { accessToken, finishSignIn, forgetTokens, settings, signIn, signOut } from './session.js';
import { oneSOS } from './sos.js';
import { button, messageOf, personLink, warning } from './ui.js';

/** @type {{path: string, label: string, all: (visit: Visit) => Child, one?: (visit: Visit) => Child}[]} */
const sections = [
  { path: 'sos', label: 'Board', all: board, one: oneSOS },
  { path: 'history', label: 'History', all: pastSOS },
  { path: 'people', label: 'People', all: people, one: person },
  { path: 'policy', label: 'Policy', all: policy },
  { path: 'audit', label: 'Audit log', all: audit },
];

let visit = new AbortController();

/** Ends the last screen's polling, and shows the next. @type {(title: string, content: (signal: AbortSignal) => Node[]) => void} */
function show(title, content) {
  visit.abort();
  visit = new AbortController();
  document.title = `${title} · dibs`;
  document.getElementById('app')?.replaceChildren(...content(visit.signal));
  document.querySelector('main')?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

const logo = () => h('img', { src: '/dashboard/logo.svg', alt: '' });

/** @param {Account} me */
function showDesk(me) {
  const [, path, id] = location.hash.match(/^#\/(\w+)(?:\/([\da-f-]{36}))?/i) ?? [];
  const current = sections.find((section) => section.path === path) ?? sections[0];
  const screen = (id && current.one) || current.all;
  show(current.label, (signal) => [
    h('header', {},
      h('a.brand', { href: '#/sos' }, logo(), 'dibs'),
      h('nav', {}, sections.map((section) => h('a', { href: `#/${section.path}`, 'aria-current': section === current && 'page' }, section.label))),
      h('div.me', {}, personLink(me), button('Sign out', signOut))),
    h('main.stack', { tabindex: -1 }, screen({ id, me, signal })),
  ]);
}

/** Shows a page in place of the desk. @type {(title: string, ...content: Child[]) => void} */
function gate(title, ...content) {
  onhashchange = null;
  show(title, () => [h('main.gate', { tabindex: -1 }, logo(), h('h1', {}, title), content)]);
}

const retry = () => button('Try again', () => location.reload(), 'primary');

function askToSignIn(problem = '') {
  gate('The dibs desk', h('p', {}, 'Watch every SOS, step in when nobody comes, and look after the people who answer.'),
    problem && warning(problem), button('Sign in', signIn, 'primary'));
}

/** @type {(title: string, ...why: Child[]) => void} */
const turnAway = (title, ...why) => gate(title, why, h('div.actions', {}, button('Sign out', signOut), retry()));

const disabled = () => turnAway('Your account is disabled', h('p', {}, 'Another admin can enable it again, under People.'));

/** @param {boolean} justSignedIn */
async function enter(justSignedIn) {
  /** @type {Account} */
  let me;
  try {
    me = await call('GET /v1/me');
  } catch (error) {
    if (Object(error).status !== 401) return turnAway('The desk cannot open', warning(messageOf(error)));
    if (!justSignedIn) return sessionEnded();
    forgetTokens();
    return askToSignIn('You signed in, but the API does not accept the token. Ask whoever runs dibs to check its issuer and audience.');
  }
  if (!me.enabled) return disabled();
  if (me.role !== 'admin') {
    return turnAway('You are not an admin',
      h('p', {}, 'You are signed in as ', h('bdi', {}, nameOf(me)), '. An admin can give you the role, under People.'),
      h('p', {}, 'If there is none yet, whoever runs dibs uses ', h('code', {}, 'dibs admin grant'), ' with your sign-in ID:'),
      h('code.whole', {}, me.subject));
  }
  access.addEventListener('lost', (event) => {
    const { status, code } = /** @type {CustomEvent} */ (event).detail;
    if (status === 401) sessionEnded();
    else if (code === 'disabled') disabled();
    else turnAway('You are no longer an admin', h('p', {}, 'Your role has just been changed. Anything you tried since then was not done.'));
  }, { once: true });
  onhashchange = () => showDesk(me);
  showDesk(me);
}

function sessionEnded() {
  forgetTokens();
  askToSignIn('Your session has ended. Sign in again to carry on where you were.');
}

if (settings.problem === 'no_client') {
  gate('Sign-in is not set up', h('p', {}, 'Register a public client at your identity provider with the redirect address below, then deploy dibs again with its client ID.'),
    h('code.whole', {}, `${location.origin}/dashboard`));
} else if (settings.problem) {
  gate('Sign-in is not available', h('p', {}, 'dibs could not read the settings of its identity provider. The dashboard function’s log has the reason.'),
    h('code.whole', {}, settings.issuer), retry());
} else if (!isSecureContext) {
  gate('Sign-in needs a secure address', h('p', {}, 'Open the dashboard over HTTPS, or at localhost.'));
} else {
  finishSignIn().then((signedIn) => accessToken() ? enter(signedIn) : askToSignIn(), (error) => askToSignIn(messageOf(error)));
}
