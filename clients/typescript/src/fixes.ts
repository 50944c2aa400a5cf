import type { Schemas } from './types.js';

/** A LocationObject of expo-location, or a browser's GeolocationPosition. */
export interface Location {
  coords: { latitude: number; longitude: number; accuracy?: number | null };
  timestamp: number;
}

export type Fix = Schemas['SyncFix'] & { at: number };

// A sync takes no more.
const maxFixes = 100;
const maxHeld = 10;

/** The fixes that the server has yet to take. */
export class Fixes {
  private waiting: Fix[] = [];
  private held: Fix[] = [];

  add(locations: Location[]): void {
    const fixes = locations.map(({ coords, timestamp }) => ({
      lat: coords.latitude,
      lng: coords.longitude,
      accuracy_m: coords.accuracy,
      at: timestamp,
    }));
    // The last to arrive are kept, and not the latest by their times, because the clock may have been set back.
    this.keepLast([...this.waiting, ...fixes.sort((a, b) => a.at - b.at)]);
  }

  /** No later fix pushes out the last few so far. They are the evidence of an arrival. */
  holdLatest(): void {
    this.held = this.waiting.slice(-maxHeld);
  }

  stillHeld(): Fix[] {
    return this.waiting.filter((fix) => this.held.includes(fix));
  }

  /** Takes back those that were held before a restart. */
  restore(held: Fix[]): void {
    this.held = held;
    this.keepLast([...held, ...this.waiting]);
  }

  all(): Fix[] {
    return this.waiting;
  }

  /** Any that were added since `all` was called stay. */
  forget(sent: Fix[]): void {
    this.waiting = this.waiting.filter((fix) => !sent.includes(fix));
  }

  private keepLast(fixes: Fix[]): void {
    let excess = fixes.length - maxFixes;
    this.waiting = fixes.filter((fix) => this.held.includes(fix) || excess-- <= 0);
  }
}
