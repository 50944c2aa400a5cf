import type { ComponentChildren } from 'preact';
import { api, body } from '../../api/client';
import { shortId } from '../../format';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { ActionButton, Button } from '../../ui/buttons';
import { download } from '../../ui/download';
import { Card } from '../../ui/layout';
import type { Person } from './person';
import { banErased, disable, enable, erase, relink } from './questions';

const words = t.people;

const pagedParts = ['sos', 'offers', 'events', 'audit', 'devices'] as const;

/** Saves every page of an export as one file. */
async function saveExport(id: string) {
  const readPage = (cursor?: string) =>
    body(api.GET('/v1/admin/accounts/{id}/export', { params: { path: { id }, query: { cursor } } }));
  const whole = await readPage();
  while (whole.next) {
    const page = await readPage(whole.next);
    for (const part of pagedParts) (whole[part] as unknown[]).push(...page[part]);
    whole.next = page.next;
  }
  download(`dibs-export-${shortId(id)}.json`, 'application/json', JSON.stringify(whole, null, 2));
}

function ActionRow({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="row action-row">
      <span>{text}</span>
      {children}
    </div>
  );
}

/** A row whose button asks a question. */
const asking = ({ summary, verb }: { summary: string; verb: string }, ask: () => unknown, look?: 'danger') => (
  <ActionRow text={summary}>
    <Button look={look} onClick={ask}>
      {verb}
    </Button>
  </ActionRow>
);

export function AccessCard({ id, person }: { id: string; person: Person }) {
  const desk = useDesk();
  const { account, guest } = person;
  const hasData = guest ?? (account && !account.erased);
  return (
    <Card title={words.fields.access}>
      {account?.enabled && account.role !== 'admin' && asking(words.relink, () => relink(account, desk))}
      {hasData && (
        <ActionRow text={words.export.summary}>
          <ActionButton act={() => saveExport(id)}>{words.export.verb}</ActionButton>
        </ActionRow>
      )}
      {account?.enabled && asking(words.disable, () => disable(account, person, desk), 'danger')}
      {account?.enabled === false && asking(words.enable, () => enable(account, desk))}
      {hasData && asking({ ...words.erase, verb: words.erase.button }, () => erase(id, person, desk), 'danger')}
      {!account && !guest && asking(words.ban, () => banErased(id), 'danger')}
    </Card>
  );
}
