// The address after "#" names the screen and holds its filters, as in "#/history?q=rossi".
import { Store, useStore } from '../store';
import { closeIdleQuestions } from '../ui/confirm';
import { mayDiscardEdits } from './unsaved';

export interface Route {
  /** Such as "sos/4f1c…". */
  path: string;
  query: URLSearchParams;
  /** Where the person was on this screen, if they have come back to it. */
  scrollMark?: ScrollMark;
}

export interface ScreenProps {
  /** What follows the section in the address: an id in "#/people/ID", and "" in "#/people". */
  rest: string;
}

export interface ScrollMark {
  scrollY: number;
  /** The address that they left for. */
  leftFor: string;
}

/** What each entry of the browser's history holds. */
interface Entry {
  index: number;
}

const scrollMarks = new Map<number, ScrollMark>();
/** The entry whose screen is shown. */
let index = 0;
/** The entry that the browser is at, which is another while leaving is asked about. */
let browserIndex = 0;
let moves = 0;

function readAddress(): Route {
  const [, path = '', query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path: path.replace(/\/$/, '') || 'sos', query: new URLSearchParams(query) };
}

export const route = new Store(readAddress());

/** Returns a test of whether this screen is still showing. On another, a late question would seem to be about that one. */
export function thisScreen() {
  const { path } = route.value;
  return () => route.value.path === path;
}

/** Follows the address from now on. A sign-in must have been completed, since that rewrites it. */
export function startRouter() {
  history.scrollRestoration = 'manual';
  index = (history.state as Entry | null)?.index ?? 0;
  browserIndex = index;
  history.replaceState({ index }, '');
  route.set(readAddress());
  addEventListener('hashchange', () => void follow());
}

async function follow() {
  const entry = history.state as Entry | null;
  const nextIndex = entry?.index ?? browserIndex + 1;
  if (nextIndex === browserIndex) return;
  browserIndex = nextIndex;
  const move = ++moves;
  history.replaceState({ index: nextIndex }, '');
  const next = readAddress();
  await closeIdleQuestions();
  if (move !== moves || nextIndex === index) return;
  const mayGo = next.path === route.value.path || (await mayDiscardEdits());
  if (move !== moves) return;
  if (!mayGo) {
    browserIndex = index;
    history.go(index - nextIndex);
    return;
  }
  scrollMarks.set(index, { scrollY, leftFor: location.hash });
  index = nextIndex;
  route.set({ ...next, scrollMark: entry ? scrollMarks.get(index) : undefined });
}

/** An address for a link. Filters that are empty are left out. */
export function href(path: string, filters: Record<string, string | undefined> = {}) {
  const given = Object.entries(filters).filter((filter): filter is [string, string] => Boolean(filter[1]));
  const query = new URLSearchParams(given).toString();
  return `#/${path}${query && `?${query}`}`;
}

export function go(path: string, filters?: Record<string, string | undefined>) {
  location.hash = href(path, filters);
}

/** Goes back to the screen before, as it was left. On a page that was opened directly it goes to `path`. */
export function goBack(path: string) {
  if (index > 0) history.back();
  else go(path);
}

/** Changes filters in the address, without a new step for Back. A list starts again from its first page. */
export function setFilters(changes: Record<string, string>) {
  const { path, query } = route.value;
  history.replaceState(history.state, '', href(path, { ...Object.fromEntries(query), show: '', ...changes }));
  route.set(readAddress());
}

/** A filter that lives in the address. It is "" when it is not set. */
export function useFilter(name: string): [string, (value: string) => void] {
  const { query } = useStore(route);
  return [query.get(name) ?? '', (value) => setFilters({ [name]: value })];
}

/** How many rows of a list are shown, and a way to show more. */
export function useShown(step = 50): [number, () => void] {
  const [show, setShow] = useFilter('show');
  const shown = /^[1-9]\d{0,3}$/.test(show) ? Number(show) : step;
  return [shown, () => setShow(String(shown + step))];
}
