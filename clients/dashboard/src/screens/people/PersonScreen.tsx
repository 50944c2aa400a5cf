import { useLive } from '../../api/live';
import type { Account, SOS } from '../../api/types';
import { ago, moment, nameOf, shortId } from '../../format';
import { useDesk } from '../../shell/desk';
import { href } from '../../shell/router';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { Badge, Card, Facts, Heading, Loaded } from '../../ui/layout';
import { PhoneLink } from '../../ui/people';
import { SOSRow } from '../board/SOSRow';
import { AccessCard } from './AccessCard';
import { AccountBadges, titleOf, tradeList } from './account';
import { DeliveriesCard } from './DeliveriesCard';
import { loadPerson, type Person } from './person';
import { PersonForm } from './PersonForm';
import { endDuty } from './questions';
import { WebhookCard } from './WebhookCard';

const words = t.people;

export function PersonScreen({ id }: { id: string }) {
  const live = useLive(() => loadPerson(id), [id]);
  return <Loaded live={live}>{(person) => <Shown id={id} person={person} />}</Loaded>;
}

function Shown({ id, person }: { id: string; person: Person }) {
  const { isAdmin } = useDesk();
  const { account, guest, open, job } = person;
  const title = account ? titleOf(account) : guest ? nameOf(guest) : words.gone(shortId(id));
  const isPartner = account?.role === 'partner' && !account.erased;
  return (
    <>
      <Heading title={<bdi>{title}</bdi>}>
        <div class="badges">
          {account && <AccountBadges account={account} />}
          {guest && <Badge tone="grey">{t.sos.caller}</Badge>}
        </div>
      </Heading>
      <UnderWay title={words.job} list={job ? [job] : []} />
      <UnderWay title={words.openSOS} list={open} />
      <div class="columns">
        <div class="stack">
          <Card title={words.details}>
            {account && <Details account={account} />}
            {guest && <Facts facts={[[words.fields.phone, <PhoneLink phone={guest.phone} />]]} />}
            {!account && <p class="row">{guest ? words.guestHelp : words.goneHelp}</p>}
            {account?.on_duty && (
              <div class="row action-row">
                <span>{words.endDuty.summary}</span>
                <Button onClick={() => endDuty(account)}>{words.endDuty.verb}</Button>
              </div>
            )}
            <div class="row links">
              {isPartner && <a href={href('history', { partner_id: id })}>{words.links.statement}</a>}
              <a href={href('history', { customer_id: id })}>{words.links.raised}</a>
              {!guest && !isPartner && <a href={href('history', { professional_id: id })}>{words.links.jobs}</a>}
              {isAdmin && <a href={href('audit', { account_id: id })}>{t.nav.audit}</a>}
            </div>
          </Card>
          {isAdmin && <AccessCard id={id} person={person} />}
        </div>
        <div class="stack">
          {isAdmin && isPartner && <WebhookCard id={id} isPaused={!account.enabled} />}
          {isPartner && <DeliveriesCard id={id} mayRetry={isAdmin && account.enabled} />}
          {isAdmin && account && !account.erased && <PersonForm account={account} />}
        </div>
      </div>
    </>
  );
}

function UnderWay({ title, list }: { title: string; list: SOS[] }) {
  if (list.length === 0) return null;
  return (
    <Card title={title}>
      {list.map((sos) => (
        <SOSRow key={sos.id} sos={sos} />
      ))}
    </Card>
  );
}

function Details({ account }: { account: Account }) {
  const { tradeName } = useDesk();
  return (
    <Facts
      facts={[
        [words.fields.phone, account.phone ? <PhoneLink phone={account.phone} /> : words.notGiven],
        [words.fields.trades, tradeList(account.trades, tradeName)],
        [words.fields.subject, <code>{account.subject}</code>],
        [words.joined, moment(account.created_at)],
        [words.lastPosition, account.seen_at && ago(account.seen_at)],
      ]}
    />
  );
}
