// Dates such as "2026-03-01", counted with no time zone.

const dayMs = 86_400_000;

export const isDate = (date: string) => /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date));

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10);

/** How many days a period has, with both its ends. */
export const dayCount = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / dayMs + 1;

/** The date of a moment by this computer's clock. */
export const dateAt = (ms: number) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
