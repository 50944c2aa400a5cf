import type { ScrollMark } from './router';

/**
 * Puts the scroll and the focus at the top of a new screen, or back where they were on one that is
 * visited again. That one is short until its data has come. Returns a function that stops the waiting.
 */
export function restoreScroll(main: HTMLElement, mark?: ScrollMark) {
  if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  scrollTo(0, mark?.scrollY ?? 0);
  if (!mark) return undefined;

  const stopped = new AbortController();
  let focused = document.activeElement;
  const growth = new ResizeObserver(() => {
    // The person has taken over: a screen reader moves the focus with no key or pointer.
    if (document.activeElement !== focused) return stop();
    scrollTo(0, mark.scrollY);
    const link = [...main.querySelectorAll('a')].find((a) => a.hash === mark.leftFor);
    link?.focus({ preventScroll: true });
    focused = document.activeElement;
  });
  const stop = () => {
    growth.disconnect();
    stopped.abort();
  };
  growth.observe(main);
  for (const action of ['wheel', 'pointerdown', 'keydown', 'input']) {
    addEventListener(action, stop, { signal: stopped.signal });
  }
  return stop;
}
