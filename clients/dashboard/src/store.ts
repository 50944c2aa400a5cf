import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component. */
export class Store<T> {
  #listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Returns a function that stops the listening. */
  listen(listener: (value: T) => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** Returns a store's value, and draws the component again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    return store.listen(setSeen);
  }, [store]);
  return store.value;
}
