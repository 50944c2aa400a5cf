// Reads people from a CSV as spreadsheets save it. What a value may be is for the API to say.
import { Import } from '../../../api/generated/bounds';
import type { Schemas } from '../../../api/types';
import type { en } from '../../../texts/en';
import { columnOf, findTable, fold, type Column } from './columns';

export type Item = Schemas['ImportItem'];

type Cause = keyof typeof en.importing.faults;

export interface Fault {
  /** As a spreadsheet numbers it. It is 0 for the file as a whole. */
  row: number;
  cause: Cause;
  /** The cell or the number that the message names. */
  value: string;
}

export interface Sheet {
  people: { row: number; item: Item }[];
  faults: Fault[];
  /** The headings of the columns that are not read. */
  ignored: string[];
}

export interface Options {
  /** The API's word for each name that a person may write, such as "Idraulica". */
  roles: [name: string, role: Item['role']][];
  trades: [name: string, trade: string][];
  /** Whether a phone with no + starts with its country code all the same. */
  restoresPlus: boolean;
}

/** Drops invisible marks at the ends, and what keeps a cell as text: a leading apostrophe, or ="…". */
const tidy = (cell = '') =>
  cell
    .replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '')
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=[+\d])/, '');

/** A spreadsheet keeps 15 digits of a number, and may show even fewer. */
const isRounded = (cell: string) => /^\d([.,]\d+)?E\+\d+$/i.test(cell) || /^\d{15}0{3,}$/.test(cell);

const isFormulaError = (cell: string) => /^#(N\/[AD]|[A-Z/0]+[!?])$/.test(cell);

/** A total, or what stands alone in its row and is no one word. */
const isFootnote = ({ subject, ...others }: Item) =>
  /^(grand )?(total[ei]?|sum)\b:?( |$)/i.test(subject) ||
  (/\s|^[^\p{L}\p{N}]+$/u.test(subject) && Object.keys(others).length === 0);

const lookUp = <T>(names: [string, T][], cell: string) => names.find(([name]) => fold(name) === fold(cell))?.[1];

/**
 * Whether a phone could be an international number with no +. One of ten digits or fewer is more likely
 * national, and 347 111 2223 must not become Spain's +34, so the API reads or refuses it as it is.
 */
export const mayLackPlus = (phone: string) =>
  /^00[1-9]/.test(phone) || (/^[1-9]/.test(phone) && phone.replace(/\D/g, '').length > 10);

function readPhone(cell: string, { restoresPlus }: Options) {
  // A column that is formatted with decimals adds zeros that are no part of the number.
  const phone = cell.replace(/^(\d{7,})[.,]0{1,2}$/, '$1');
  return restoresPlus && mayLackPlus(phone) ? `+${phone.replace(/^00/, '')}` : phone;
}

function readTrades(cell: string, { trades }: Options) {
  // A trade's own name may hold a comma or a slash.
  const names = lookUp(trades, cell) ? [cell] : cell.split(/[,;|/\n]/).map(tidy);
  return names.filter(Boolean).map((name) => lookUp(trades, name) ?? name);
}

/** An empty cell is left out, so that it clears nothing. */
function readItem(cell: (column: Column) => string, options: Options): Item {
  const item: Item = { subject: cell('subject') };
  if (cell('name')) item.name = cell('name').normalize().replace(/\s+/g, ' ');
  if (cell('phone')) item.phone = readPhone(cell('phone'), options);
  if (cell('role')) item.role = lookUp(options.roles, cell('role'));
  if (cell('trades')) item.trades = readTrades(cell('trades'), options);
  return item;
}

const refusal = (cause: Cause, row = 0, value = ''): Sheet => ({
  people: [],
  faults: [{ row, cause, value }],
  ignored: [],
});

export function readSheet(text: string, options: Options): Sheet {
  const table = findTable(text);
  if (!table) return refusal('noHeader');
  if (table.brokenIndex !== undefined) return refusal('quotes', table.brokenIndex + 1);

  const headings = table.rows[table.headerIndex]!.map(tidy);
  const header = headings.map(columnOf);
  const twice = header.findIndex((column, index) => column && header.indexOf(column) < index);
  if (twice >= 0) return refusal('columnTwice', table.headerIndex + 1, headings[twice]);

  const isHeader = (cells: string[]) =>
    header.every((column, index) => !column || columnOf(cells[index] ?? '') === column);
  const filled = table.rows
    .map((cells, index) => ({ row: index + 1, cells: cells.map(tidy) }))
    .slice(table.headerIndex + 1)
    .filter(({ cells }) => cells.some(Boolean) && !isHeader(cells));
  if (filled.length === 0) return refusal('noPeople');
  if (filled.length > Import.items.maxItems) return refusal('tooMany', 0, String(Import.items.maxItems));

  const sheet: Sheet = { people: [], faults: [], ignored: headings.filter((heading) => heading && !columnOf(heading)) };
  const firstRowOf = new Map<string, number>();
  const lastHeading = headings.findLastIndex(Boolean);
  for (const { row, cells } of filled) {
    const cell = (column: Column) => cells[header.indexOf(column)] ?? '';
    const item = readItem(cell, options);
    const { subject } = item;
    const suspects: [Cause, string | undefined][] = [
      ['extraCells', cells.slice(lastHeading + 1).find(Boolean)],
      ['noSubject', subject ? undefined : cells.find(Boolean)],
      ['notAPerson', isFootnote(item) ? subject : undefined],
      ['rounded', [subject, cell('phone')].find(isRounded)],
      ['formulaError', cells.find((value, index) => header[index] && isFormulaError(value))],
      ['repeated', firstRowOf.get(subject)?.toString()],
      ['role', item.role ? undefined : cell('role')],
    ];
    const [cause, value] = suspects.find(([, found]) => found) ?? [];
    if (cause && value) sheet.faults.push({ row, cause, value });
    else sheet.people.push({ row, item });
    if (!firstRowOf.has(subject)) firstRowOf.set(subject, row);
  }
  return sheet;
}
