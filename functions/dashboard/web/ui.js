import { h, patch } from './dom.js';
import { nameOf } from './format.js';

/** @typedef {'red' | 'amber' | 'green' | 'blue' | 'violet' | 'grey'} Tone */

export const pollMs = 3000;
export const pageSize = 50;

/** @type {(tone: Tone, text: string) => HTMLElement} */
export const badge = (tone, text) => h(`span.badge.${tone}`, {}, text);

/** Keyed by its label, so that a refresh never turns a focused button into another. @type {(label: string, onclick: () => unknown, look?: string) => HTMLElement} */
export const button = (label, onclick, look = 'plain') => h(`button.${look}`, { type: 'button', 'data-key': label, onclick }, label);

/** @param {string} number */
export const phoneLink = (number) => number && h('a.phone', { href: `tel:${number}` }, number);

/** @param {{id: string, name: string, subject?: string}} person */
export const personLink = (person) => h('a.person', { href: `#/people/${person.id}` }, h('bdi', {}, nameOf(person)));

/** @type {(title: string, text?: string) => HTMLElement} */
export const empty = (title, text) => h('div.empty', {}, h('strong', {}, title), text);

/** @param {...Child} content */
export const warning = (...content) => h('div.warning', { role: 'alert' }, content);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const card = (title, ...content) => h('section.card', { 'data-key': title }, h('h2', {}, title), content);

/** @type {(title: Child, ...beside: Child[]) => HTMLElement} */
export const heading = (title, ...beside) => h('div.heading', {}, h('h1', {}, title), beside);

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
export const more = (label, onclick) => h('div.more', {}, button(label, onclick));

/** @param {Record<string, Child>} values those that are empty are left out */
export const facts = (values) => h('dl.facts', {}, Object.entries(values).map(([term, value]) =>
  value && h('div', { 'data-key': term }, h('dt', {}, term), h('dd', {}, value))));

/**
 * One of several filters.
 * @param {Record<string, string>} options labels by value; the first is chosen
 * @param {(value: string) => unknown} onchoose
 */
export const choices = (options, onchoose) => h('div.choices', { role: 'radiogroup', 'aria-label': 'Show' },
  Object.entries(options).map(([value, label], i) =>
    h('label', {}, h('input', { type: 'radio', name: 'show', value, checked: i === 0, oninput: () => onchoose(value) }), label)));

/** @type {(label: string, onsearch: (text: string) => unknown) => HTMLElement} */
export function searchBox(label, onsearch) {
  let timer = 0;
  return h('input', {
    type: 'search', placeholder: label, 'aria-label': label, maxlength: 255,
    oninput: (event) => {
      clearTimeout(timer);
      timer = setTimeout(onsearch, 250, event.target.value.trim());
    },
  });
}

/** @param {string} text */
export function toast(text) {
  const note = h('p', {}, text);
  document.getElementById('toasts')?.replaceChildren(note);
  setTimeout(() => note.remove(), 6000);
}

/** @param {unknown} error */
export const messageOf = (error) => error instanceof Error ? error.message : String(error);

/**
 * A part of a screen that loads its own data. When a refresh fails the old data stays, and says that it is old.
 * @template T
 * @param {{signal: AbortSignal, everyMs?: number, load: () => Promise<T>, show: (data: T) => Child}} part
 * @returns {Live}
 */
export function live({ signal, everyMs, load, show }) {
  const element = h('div.stack', {}, h('p.loading', {}, 'Loading…'));
  /** @type {T | undefined} */
  let data;
  let failure = '', latest = 0, timer = 0;

  const redraw = () => patch(element, [
    failure && warning(h('span', {}, failure, data !== undefined && ' What you see may be out of date.'), button('Try again', refresh)),
    data !== undefined && show(data),
  ]);

  async function refresh() {
    clearTimeout(timer);
    if (signal.aborted) return;
    const turn = ++latest;
    const [result] = await Promise.allSettled([load()]);
    if (turn !== latest || signal.aborted) return;
    if (everyMs) timer = setTimeout(refresh, everyMs);
    if (result.status === 'fulfilled') [data, failure] = [result.value, ''];
    else failure = messageOf(result.reason);
    redraw();
  }

  refresh();
  return { element, refresh, redraw };
}

/**
 * Asks before acting, and shows a refusal in the same place. Resolves once the question has closed.
 * @param {{title: string, text: Child, verb: string, danger?: boolean, act: () => Promise<unknown>, done: string}} question
 */
export function confirm({ title, text, verb, danger, act, done }) {
  const refusal = h('div');
  const proceed = button(verb, async () => {
    if (proceed.ariaDisabled) return;
    proceed.ariaDisabled = 'true';
    try {
      await act();
      dialog.close();
      toast(done);
    } catch (error) {
      if (dialog.open) patch(refusal, warning(messageOf(error)));
      else toast(messageOf(error));
    }
    proceed.ariaDisabled = null;
  }, danger ? 'danger.solid' : 'primary');
  const back = button('Go back', () => dialog.close());
  back.autofocus = true;
  const dialog = /** @type {HTMLDialogElement} */ (h('dialog', { 'aria-labelledby': 'question' },
    h('h2', { id: 'question' }, title), h('p', {}, text), refusal, h('div.actions', {}, back, proceed)));
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.remove())));
}
