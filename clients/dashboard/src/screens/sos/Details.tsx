import type { SOS } from '../../api/types';
import { pointOf, writePoint } from '../../coordinates';
import { ago, moment, nameOf, shortId, timeOfDay } from '../../format';
import { useDesk } from '../../shell/desk';
import { href } from '../../shell/router';
import { t } from '../../texts';
import { ActionButton } from '../../ui/buttons';
import { Card, Facts } from '../../ui/layout';
import { PersonLink, PhoneLink } from '../../ui/people';
import { textState, type TextDelivery } from './GuestText';
import { ArrivalRecord, Promised } from './PromiseFacts';
import { ending, searchSoFar, timeLeft } from './status';

const written = (text: string) =>
  text && (
    <p class="written" dir="auto">
      {text}
    </p>
  );

const linkTo = (id: string | null) => id && <a href={href(`sos/${id}`)}>SOS {shortId(id)}</a>;

export function Details({ sos, text }: { sos: SOS; text?: TextDelivery }) {
  const { customer, professional, tracking_url: trackingURL } = sos;
  const { isAdmin } = useDesk();
  const point = pointOf(sos);
  const more = Object.entries(sos.details ?? {}).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return (
    <Card title={t.sos.details}>
      <Facts
        facts={[
          [t.sos.priority, sos.priority !== 'normal' && t.sos.priorities[sos.priority]],
          [t.sos.problem, written(sos.description)],
          [t.sos.terms, written(sos.terms)],
          [t.sos.address, written(sos.address)],
          [t.sos.position, point && [writePoint(point), sos.area && ` · ${sos.area}`]],
          [
            customer.guest ? t.sos.caller : t.sos.customer,
            <>
              {customer.guest && !isAdmin ? (
                <strong dir="auto">{nameOf(customer)}</strong>
              ) : (
                <PersonLink person={customer} />
              )}{' '}
              <PhoneLink phone={customer.phone} />
            </>,
          ],
          [
            t.sos.professional,
            professional && (
              <>
                <PersonLink person={professional} /> <PhoneLink phone={professional.phone} />
              </>
            ),
          ],
          [
            t.promise.acknowledged,
            sos.status === 'ASSIGNED' && (sos.acknowledged_at ? timeOfDay(sos.acknowledged_at) : t.promise.notYet),
          ],
          [t.promise.arriveBy, sos.arrive_by && <Promised arriveBy={sos.arrive_by} onTime={sos.on_time} />],
          [t.sos.eta, sos.status === 'ASSIGNED' && sos.eta_at && timeOfDay(sos.eta_at)],
          [t.sos.raised, `${moment(sos.created_at)} (${ago(sos.created_at)})`],
          [t.sos.search, [searchSoFar(sos), sos.status === 'PENDING' && ` · ${timeLeft(sos)}`]],
          [t.sos.arrived, sos.arrived_at && moment(sos.arrived_at)],
          [t.promise.arrival, sos.arrival && <ArrivalRecord arrival={sos.arrival} />],
          [t.sos.ended, sos.ended_at && [moment(sos.ended_at), ending(sos)].filter(Boolean).join(' · ')],
          [t.sos.follows, linkTo(sos.follows)],
          [t.sos.followedBy, linkTo(sos.followed_by)],
          [t.sos.note, written(sos.note)],
          [t.sos.reference, written(sos.reference)],
          [t.sos.more, written(more.join('\n'))],
          [t.guest.lastText, text && textState(text)],
          [t.guest.tracking, trackingURL && <TrackingLink url={trackingURL} />],
        ]}
      />
    </Card>
  );
}

function TrackingLink({ url }: { url: string }) {
  return (
    <div class="tracking">
      <a href={url} target="_blank" rel="noreferrer">
        {url}
      </a>
      <ActionButton act={() => navigator.clipboard.writeText(url)} done={t.guest.copied}>
        {t.guest.copy}
      </ActionButton>
    </div>
  );
}
