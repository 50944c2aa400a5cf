import Papa from 'papaparse';

/** Spreadsheets pass over leading spaces, and some take the full-width signs too. */
const formula = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** A file that spreadsheets open as UTF-8, in which no text is a formula. */
export function toCSV(rows: (string | number | null)[][], delimiter: string) {
  const quotes = (value: unknown) => typeof value === 'string';
  return `\ufeff${Papa.unparse(rows, { delimiter, quotes, escapeFormulae: formula })}\r\n`;
}
