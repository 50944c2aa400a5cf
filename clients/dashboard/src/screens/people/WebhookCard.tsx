import { useState } from 'preact/hooks';
import { api, body } from '../../api/client';
import { ifFound } from '../../api/failure';
import { useLive } from '../../api/live';
import type { Schemas } from '../../api/types';
import { t } from '../../texts';
import { ActionButton, Button } from '../../ui/buttons';
import { confirm, type Question } from '../../ui/confirm';
import { TypedField } from '../../ui/fields';
import { Card, Loaded, Warning } from '../../ui/layout';

const words = t.webhook;

type Webhook = Schemas['Webhook'];

const route = '/v1/admin/accounts/{id}/webhook';

const none: Webhook = { url: '', version: 0 };

export function WebhookCard({ id, isPaused }: { id: string; isPaused: boolean }) {
  const path = { id };
  const load = async () => (await ifFound(body(api.GET(route, { params: { path } })))) ?? none;
  const live = useLive(load, [id]);
  const [fresh, setFresh] = useState<Schemas['WebhookWithSecret']>();

  const newsOf = ({ url }: Webhook) => [url ? words.setMeanwhile(url) : words.removedMeanwhile];

  const setQuestion = ({ url, version }: Webhook): Question => ({
    ...(url ? words.replace : words.set),
    draft: `webhook people/${id}`,
    fields: (errors) => (
      <>
        <TypedField name="url" label={words.url} errors={errors} inputMode="url" required defaultValue={url} />
        {url && (
          <label class="option">
            <input type="checkbox" name="revoke" />
            {words.revoke}
          </label>
        )}
      </>
    ),
    act: async ({ url: typed = '', revoke }) =>
      setFresh(
        await body(api.PUT(route, { params: { path }, body: { url: typed, version, revoke: Boolean(revoke) } })),
      ),
    async whatChanged() {
      const latest = await load();
      return { changes: newsOf(latest), next: setQuestion(latest) };
    },
  });

  const removeQuestion = ({ version }: Webhook): Question => ({
    ...words.remove,
    danger: true,
    act: () => api.DELETE(route, { params: { path, query: { version } } }).then(() => setFresh(undefined)),
    async whatChanged() {
      const latest = await load();
      return { changes: newsOf(latest), next: latest.url ? removeQuestion(latest) : undefined };
    },
  });

  // Once somebody has set it again, the partner needs their secret and not this one.
  const isCurrent = fresh && fresh.version >= (live.data?.version ?? 0);
  return (
    <Card title={words.title}>
      <div class="stack padded">
        {isCurrent && (
          <Warning tone="amber">
            <span>{words.secret}</span>
            <code class="whole secret">{fresh.secret}</code>
            <div class="actions">
              <ActionButton act={() => navigator.clipboard.writeText(fresh.secret)} done={words.copied}>
                {words.copy}
              </ActionButton>
              <Button onClick={() => setFresh(undefined)}>{words.hide}</Button>
            </div>
          </Warning>
        )}
        <Loaded live={live}>
          {(webhook) => (
            <>
              <div>
                {webhook.url && <code>{webhook.url}</code>}
                <small>{!webhook.url ? words.none : isPaused ? words.paused : words.help}</small>
              </div>
              <div class="actions">
                {(webhook.url || !isPaused) && (
                  <Button onClick={() => confirm(setQuestion(webhook))}>
                    {(webhook.url ? words.replace : words.set).verb}
                  </Button>
                )}
                {webhook.url && (
                  <Button look="danger" onClick={() => confirm(removeQuestion(webhook))}>
                    {words.remove.verb}
                  </Button>
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
    </Card>
  );
}
