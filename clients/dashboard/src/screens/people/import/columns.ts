// Finds the header of a spreadsheet's CSV, wherever it is and however it is spelt.
import Papa from 'papaparse';

const spellings = {
  subject: ['subject', 'sub', 'sign-in id', 'login', 'login id', 'id di accesso'],
  name: ['name', 'full name', 'nome', 'nome e cognome', 'nominativo'],
  phone: ['phone', 'phone number', 'telephone', 'tel', 'mobile', 'telefono', 'numero di telefono', 'cellulare'],
  role: ['role', 'ruolo'],
  trades: ['trades', 'trade', 'mestieri', 'mestiere'],
};

export type Column = keyof typeof spellings;

export const columns = Object.keys(spellings) as Column[];

/** Makes case, accents, spaces and punctuation count for nothing. */
export const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const bySpelling = new Map(columns.flatMap((column) => spellings[column].map((word) => [fold(word), column] as const)));

export const columnOf = (heading: string) => bySpelling.get(fold(heading));

export interface Table {
  /** Every row of the file, so that an index is a spreadsheet's row number less one. */
  rows: string[][];
  headerIndex: number;
  /** The index of the row whose quotes do not pair up, if any. */
  brokenIndex?: number;
}

const knownIn = (row: string[]) => row.filter(columnOf).length;

/** A title is a few rows at most. */
const rowsSearched = 50;

/** Papa Parse guesses the delimiter from the first rows, which a title misleads. The header is a surer guide. */
export function findTable(text: string): Table | undefined {
  const lines = text.replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0) => Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview });
  const headers = [',', ';', '\t', '|'].flatMap((delimiter) =>
    parse(delimiter, rowsSearched)
      .data.map((row, headerIndex) => ({ delimiter, headerIndex, row }))
      .filter(({ row }) => row.some((heading) => columnOf(heading) === 'subject')),
  );
  const [best] = headers.toSorted((a, b) => knownIn(b.row) - knownIn(a.row) || b.row.length - a.row.length);
  if (!best) return undefined;
  const { data, errors } = parse(best.delimiter);
  const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row >= best.headerIndex);
  return { rows: data, headerIndex: best.headerIndex, brokenIndex: broken?.row };
}
