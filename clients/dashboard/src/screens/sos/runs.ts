import type { Schemas } from '../../api/types';

export type Entry = Schemas['TimelineEntry'];

/** A row of the timeline: its newest entry, and when the first of those that it stands for happened. */
export interface Run {
  entry: Entry;
  count: number;
  since: string;
}

const foundNobody = (entry: Entry) => entry.type === 'wave' && !entry.asked?.length;

/** Folds waves in a row that found nobody into one, though the SOS came to need a person between them. Entries come newest first. */
export function runsOf(entries: Entry[]) {
  const runs: Run[] = [];
  for (const entry of entries) {
    const last = runs.findLast((run) => run.entry.type !== 'attention');
    if (last && foundNobody(last.entry) && foundNobody(entry)) {
      last.count++;
      last.since = entry.at;
    } else {
      runs.push({ entry, count: 1, since: entry.at });
    }
  }
  return runs;
}
