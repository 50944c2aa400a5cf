// What a person has changed in a form, apart from any component.

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The entries of `values` that are not as in `base`. */
export function differences<V extends object>(base: V, values: Partial<V>): Partial<V> {
  const entries = Object.entries(values).filter(([name, value]) => !same(value, base[name as keyof V]));
  return Object.fromEntries(entries) as Partial<V>;
}

/**
 * The entries of `typed` that are edits. Going back to what was seen is one too if the stored value has
 * moved on since, or may have: `unsure` names the fields of a save that has had no answer.
 */
export function editsOf<V extends object>(typed: Partial<V>, seen: V, live: V, unsure: string[]): Partial<V> {
  const doubted = Object.entries(typed).filter(([name]) => unsure.includes(name));
  return { ...differences(seen, typed), ...differences(live, typed), ...Object.fromEntries(doubted) };
}

/** Does to `theirs` what turned `base` into `mine`, so that two people's additions and removals all count. */
export function mergeSets<T>(base: T[], mine: T[], theirs: T[]) {
  const added = mine.filter((item) => !base.includes(item) && !theirs.includes(item));
  const kept = theirs.filter((item) => mine.includes(item) || !base.includes(item));
  return [...kept, ...added];
}

/** Carries edits of `base` over to `latest`. The fields in `sets` are merged; in the others the edit wins. */
export function rebase<V extends object>(edits: Partial<V>, base: V, latest: V, sets: (keyof V)[] = []) {
  const carried = { ...edits };
  for (const name of sets.filter((set) => set in edits)) {
    const merged = mergeSets(base[name] as unknown[], edits[name] as unknown[], latest[name] as unknown[]);
    carried[name] = merged as V[keyof V];
  }
  return differences(latest, carried);
}
