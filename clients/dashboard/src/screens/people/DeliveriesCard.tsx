import { retryDelivery } from '../../api/calls';
import { api, list } from '../../api/client';
import { useLive } from '../../api/live';
import type { Schemas } from '../../api/types';
import { moment } from '../../format';
import { jobNumber } from '../../jobNumber';
import { href, useFilter, useShown } from '../../shell/router';
import { t } from '../../texts';
import { ActionButton } from '../../ui/buttons';
import { SelectFilter } from '../../ui/filters';
import { Badge, Card, Empty, Loaded, More, type Tone } from '../../ui/layout';

const words = t.webhook.deliveries;

type Delivery = Schemas['Delivery'];

const tones: Record<Delivery['state'], Tone> = {
  waiting: 'amber',
  sent: 'green',
  failed: 'red',
  unknown: 'amber',
  dropped: 'grey',
};

const reasons = new Map(Object.entries(words.reasons));

function reasonInWords(reason: string) {
  const status = /^HTTP_(\d+)$/.exec(reason)?.[1];
  return status ? words.answered(status) : (reasons.get(reason) ?? reason);
}

/** The posts to a partner's webhook. */
export function DeliveriesCard({ id, mayRetry }: { id: string; mayRetry: boolean }) {
  const [state] = useFilter('state');
  const [shown, showMore] = useShown(10);
  const filters = { partner_id: id, state: (state || undefined) as Delivery['state'] | undefined };
  const live = useLive(
    () => list((page) => api.GET('/v1/admin/deliveries', { params: { query: { ...page, ...filters } } }), shown),
    [filters, shown],
  );
  return (
    <Card title={words.title}>
      <div class="row action-row">
        <small>{words.help}</small>
        <SelectFilter name="state" label={words.state} options={[['', words.all], ...Object.entries(words.states)]} />
      </div>
      <Loaded live={live}>
        {({ items, more }) => (
          <div class="deliveries">
            {items.length === 0 && <Empty title={state ? words.noMatch : words.none} />}
            {items.map((delivery) => (
              <Row key={delivery.id} delivery={delivery} mayRetry={mayRetry} />
            ))}
            {more && <More onClick={showMore} />}
          </div>
        )}
      </Loaded>
    </Card>
  );
}

function Row({ delivery, mayRetry }: { delivery: Delivery; mayRetry: boolean }) {
  const { id, state, reason, tries, sos_id, event_type, created_at, next_try_at } = delivery;
  const notes = [
    reasonInWords(reason),
    tries > 1 && words.tries(tries),
    next_try_at && words.next(moment(next_try_at)),
  ];
  return (
    <div class="row action-row" data-key={id}>
      <div>
        <div class="actions">
          <Badge tone={tones[state]}>{words.states[state]}</Badge>
          {event_type && <code>sos.{event_type}</code>}
          {sos_id && <a href={href(`sos/${sos_id}`)}>SOS {jobNumber({ id: sos_id })}</a>}
          <time dateTime={created_at}>{moment(created_at)}</time>
        </div>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </div>
      {mayRetry && (state === 'failed' || (state === 'waiting' && tries > 0)) && (
        <ActionButton act={() => retryDelivery(id)}>{words.retry}</ActionButton>
      )}
    </div>
  );
}
