import { now } from './api.js';

/** @param {string} word such as "plumbing" */
export const capital = (word) => word === 'hvac' ? 'HVAC' : word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string[]} trades */
export const tradeList = (trades) => trades.map(capital).join(', ');

/** @param {{name: string, subject?: string}} person */
export const nameOf = (person) => person.name || person.subject || 'No name';

/** @param {number} metres */
export const distance = (metres) => metres < 1000 ? `${Math.round(metres)} m` : `${Math.round(metres / 100) / 10} km`;

/** @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - now()) / 1000;

/** @param {number} seconds */
export function roughly(seconds) {
  if (seconds < 60) return `${Math.max(0, Math.floor(seconds))} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min`;
  if (seconds < 2 * 86400) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 86400)} days`;
}

/** @param {string} time */
export const ago = (time) => `${roughly(-secondsUntil(time))} ago`;

/** @param {string} time */
export const moment = (time) => new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} time */
export const timeOfDay = (time) => new Date(time).toLocaleTimeString(undefined, { hourCycle: 'h23' });
