import type { ComponentChildren } from 'preact';
import { api, body } from '../../api/client';
import type { Schemas } from '../../api/types';
import { shortId } from '../../format';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { ActionButton, Button } from '../../ui/buttons';
import { download } from '../../ui/download';
import { Card } from '../../ui/layout';
import type { Person } from './person';
import { banErased, disable, enable, erase, relink } from './questions';

const words = t.people;

/** Saves every page of an export as one file. */
async function saveExport(id: string) {
  const readPage = (cursor?: string) =>
    body(api.GET('/v1/admin/accounts/{id}/export', { params: { path: { id }, query: { cursor } } }));
  let whole: Schemas['Export'] = await readPage();
  while (whole.next) {
    const { next, sos, offers, events, audit, devices } = await readPage(whole.next);
    whole = {
      ...whole,
      next,
      sos: whole.sos.concat(sos),
      offers: whole.offers.concat(offers),
      events: whole.events.concat(events),
      audit: whole.audit.concat(audit),
      devices: whole.devices.concat(devices),
    };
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

export function AccessCard({ id, person }: { id: string; person: Person }) {
  const desk = useDesk();
  const { account, guest } = person;
  const hasData = guest ?? (account && !account.erased);
  return (
    <Card title={words.fields.access}>
      {account?.enabled && account.role !== 'admin' && (
        <ActionRow text={words.relink.summary}>
          <Button onClick={() => relink(account, desk)}>{words.relink.verb}</Button>
        </ActionRow>
      )}
      {hasData && (
        <ActionRow text={words.export.summary}>
          <ActionButton act={() => saveExport(id)}>{words.export.verb}</ActionButton>
        </ActionRow>
      )}
      {account?.enabled && (
        <ActionRow text={words.disable.summary}>
          <Button look="danger" onClick={() => disable(account, person, desk)}>
            {words.disable.verb}
          </Button>
        </ActionRow>
      )}
      {account?.enabled === false && (
        <ActionRow text={words.enable.summary}>
          <Button onClick={() => enable(account, desk)}>{words.enable.verb}</Button>
        </ActionRow>
      )}
      {hasData && (
        <ActionRow text={words.erase.summary}>
          <Button look="danger" onClick={() => erase(id, person, desk)}>
            {words.erase.button}
          </Button>
        </ActionRow>
      )}
      {!account && !guest && (
        <ActionRow text={words.ban.summary}>
          <Button look="danger" onClick={() => banErased(id)}>
            {words.ban.verb}
          </Button>
        </ActionRow>
      )}
    </Card>
  );
}
