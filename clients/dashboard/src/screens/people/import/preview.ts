// Asks the API what a sheet would change, and makes that change.
import { api, body } from '../../../api/client';
import { failedWith, Failure } from '../../../api/failure';
import type { Config, Schemas } from '../../../api/types';
import { languages, t } from '../../../texts';
import { roles } from '../account';
import type { Column } from './columns';
import type { Item, Options, Sheet } from './sheet';

export type Planned = Schemas['ImportChange'] & { row: number; sent: Item };

export interface Preview {
  /** What must be mended first, in the order of the rows. */
  faults: string[];
  changes: Planned[];
  unchanged: number;
}

/** The names of roles and trades in every language of the page, and the operator's labels. */
export function namesIn(config: Config): Omit<Options, 'restoresPlus'> {
  const texts = Object.values(languages);
  const namesOf = (trade: string) => [
    ...Object.values(config.trade_labels[trade] ?? {}),
    ...texts.flatMap(({ trades }) => Object.entries(trades).flatMap(([key, name]) => (key === trade ? name : []))),
  ];
  return {
    roles: roles.flatMap((role) =>
      [role, ...texts.map(({ people }) => people.roles[role].name)].map((name): Options['roles'][0] => [name, role]),
    ),
    trades: [
      ...config.trades.map((trade): [string, string] => [trade, trade]),
      ...config.trades.flatMap((trade) => namesOf(trade).map((name): [string, string] => [name, trade])),
    ],
  };
}

const send = (items: Item[], dry_run: boolean) =>
  body(api.POST('/v1/admin/accounts/import', { body: { items, dry_run } }));

/** Puts each complaint about "items[3].phone" at its row of the file. */
function refusedRows({ fields }: Failure, sheet: Sheet) {
  return Object.entries(fields).map(([field, message]) => {
    const [, place, name] = /^items\[(\d+)]\.(subject|name|phone|role|trades)$/.exec(field) ?? [];
    const person = sheet.people[Number(place)];
    if (!person) return { row: 0, message };
    const column = name as Column;
    const cell = [person.item[column]].flat().join(', ');
    return { row: person.row, message: `${t.people.fields[column]} “${cell}”: ${message}` };
  });
}

export async function previewOf(sheet: Sheet): Promise<Preview> {
  const faults = sheet.faults.map(({ row, cause, value }) => ({ row, message: t.importing.faults[cause](value) }));
  const items = sheet.people.map(({ item }) => item);
  let counts: Schemas['ImportCounts'] = { created: 0, updated: 0, unchanged: 0 };
  try {
    if (items.length > 0) counts = await send(items, true);
  } catch (error) {
    if (failedWith(error, 'too_large')) faults.push({ row: 0, message: t.importing.tooLarge });
    else if (failedWith(error, 'invalid')) faults.push(...refusedRows(error as Failure, sheet));
    // A dry run changes nothing, whatever became of it.
    else throw error instanceof Failure ? new Failure(error.code) : error;
  }
  const { changes = [], created, updated, unchanged } = counts;
  if (changes.length < created + updated) faults.push({ row: 0, message: t.importing.tooLarge });
  return {
    faults: faults
      .sort((a, b) => a.row - b.row)
      .map(({ row, message }) => (row > 0 ? `${t.importing.row(row)}: ${message}` : message)),
    changes: changes.map((change) => ({ ...change, row: sheet.people[change.item]!.row, sent: items[change.item]! })),
    unchanged,
  };
}

/** Sends only those who were shown as changing, each with the version that was shown. */
export const apply = (changes: Planned[]) =>
  send(
    changes.map(({ sent, version }) => ({ ...sent, version })),
    false,
  );
