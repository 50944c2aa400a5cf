import { api, body } from '../../api/client';
import { ifFound } from '../../api/failure';
import { shortId } from '../../format';
import type { Desk } from '../../shell/desk';
import { thisScreen } from '../../shell/router';
import { t } from '../../texts';
import { confirm } from '../../ui/confirm';
import { download } from '../../ui/download';
import type { Person } from './person';
import { othersWithNumber, OthersWithNumber, phoneOf, ticked } from './sameNumber';

const words = t.people.export;

/** Reads every page of an export. Each list of a page goes on from the page before. */
async function readExport(id: string) {
  const readPage = (cursor?: string) =>
    body(api.GET('/v1/admin/accounts/{id}/export', { params: { path: { id }, query: { cursor } } }));
  const whole = await readPage();
  while (whole.next) {
    const page = await readPage(whole.next);
    const lists = whole as unknown as Record<string, unknown[]>;
    for (const [part, items] of Object.entries(page)) {
      if (Array.isArray(items)) lists[part] = lists[part]!.concat(items);
    }
    whole.next = page.next;
  }
  return whole;
}

async function save(id: string, otherIds: string[]) {
  const own = await readExport(id);
  const others = [];
  for (const otherId of otherIds) {
    // One who has been erased meanwhile has nothing left to export.
    const other = await ifFound(readExport(otherId));
    if (other) others.push(other);
  }
  const file = others.length > 0 ? { ...own, same_number: others } : own;
  download(`dibs-export-${shortId(id)}.json`, 'application/json', JSON.stringify(file, null, 2));
}

/** Saves all that is held on a person as one file. It asks only if others have their number. */
export async function exportPerson(id: string, person: Person, { tradeName }: Desk) {
  const isShowing = thisScreen();
  const others = await othersWithNumber(id, person, tradeName);
  if (others.length === 0) return save(id, []);
  if (!isShowing()) return;
  await confirm({
    title: words.title,
    fields: () => <OthersWithNumber legend={words.others(phoneOf(person))} others={others} />,
    verb: words.verb,
    act: (answers) =>
      save(
        id,
        ticked(others, answers).map((other) => other.id),
      ),
  });
}
