import { listAccounts } from '../../api/calls';
import { useLive } from '../../api/live';
import type { Account } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { href, route, useShown } from '../../shell/router';
import { useStore } from '../../store';
import { t } from '../../texts';
import type { Options } from '../../ui/fields';
import { ChoiceFilter, given, SearchFilter, SelectFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, More } from '../../ui/layout';
import { PhoneLink } from '../../ui/people';
import { AccountBadges, isApplicant, roles, titleOf, tradeList, type Role } from './account';
import { ApplicantButtons } from './ApplicantButtons';

const words = t.people;

const duties = new Map([
  ['on', { on_duty: true }],
  ['off', { on_duty: false, free: true }],
  ['free', { on_duty: true, free: true }],
  ['job', { free: false }],
]);

function filtersIn(query: URLSearchParams) {
  return {
    q: given(query, 'q'),
    applicants: given(query, 'view') === 'applicants' || undefined,
    role: given(query, 'role') as Role | undefined,
    trade: given(query, 'trade'),
    ...duties.get(given(query, 'duty') ?? ''),
  };
}

export function PeopleList() {
  const { isAdmin, config, tradeName } = useDesk();
  const filters = filtersIn(useStore(route).query);
  const [shown, showMore] = useShown();
  const found = useLive(() => listAccounts(filters, shown), [filters, shown]);
  const roleOptions: Options = roles.map((role) => [role, words.roles[role].name]);
  const tradeOptions: Options = config.trades.map((trade) => [trade, tradeName(trade)]);
  const views: Options = [
    ['', words.everyone],
    ['applicants', words.badges.applicant],
  ];
  return (
    <>
      <Heading title={t.nav.people}>
        {isAdmin && (
          <div class="actions">
            <a class="button" href={href('people/import')}>
              {t.importing.open}
            </a>
            <a class="button" href={href('people/new')}>
              {words.add.title}
            </a>
          </div>
        )}
      </Heading>
      <div class="toolbar">
        <SearchFilter name="q" label={words.search} />
        <ChoiceFilter name="view" label={words.view} options={views} />
        <SelectFilter name="role" label={words.fields.role} options={[['', words.allRoles], ...roleOptions]} />
        <SelectFilter name="trade" label={t.common.trade} options={[['', t.common.allTrades], ...tradeOptions]} />
        <SelectFilter name="duty" label={words.duty} options={[['', words.anyDuty], ...Object.entries(words.duties)]} />
      </div>
      <Loaded live={found}>
        {({ items, more }) => (
          <Card>
            {items.length === 0 && <Nobody filters={filters} />}
            {items.map((account) => (
              <Row key={account.id} account={account} />
            ))}
            {more && <More onClick={showMore} />}
          </Card>
        )}
      </Loaded>
    </>
  );
}

function Nobody({ filters: { applicants, ...others } }: { filters: ReturnType<typeof filtersIn> }) {
  const isNarrowed = Object.values(others).some((value) => value !== undefined);
  const { title, help } = applicants && !isNarrowed ? words.nobodyWaiting : words.nobodyMatches;
  return <Empty title={title}>{help}</Empty>;
}

function Row({ account }: { account: Account }) {
  const { me, isAdmin, board, tradeName } = useDesk();
  const open = board.data?.open.filter((sos) => sos.customer.id === account.id) ?? [];
  return (
    <div class="row account" data-key={account.id}>
      <div>
        <a class={account.erased ? 'erased' : 'person'} href={href(`people/${account.id}`)}>
          <bdi>{titleOf(account)}</bdi>
        </a>
        {account.id === me.id && ` (${words.you})`}
        <small>{tradeList(account.trades, tradeName)}</small>
      </div>
      <div>
        <PhoneLink phone={account.phone} />
      </div>
      <div class="badges">
        <AccountBadges account={account} />
        {account.job_id && (
          <a class="badge blue" href={href(`sos/${account.job_id}`)}>
            {words.duties.job} →
          </a>
        )}
        {open.map((sos) => (
          <a key={sos.id} class="badge amber" href={href(`sos/${sos.id}`)}>
            {words.openSOS}: {tradeName(sos.trade)} →
          </a>
        ))}
      </div>
      {isAdmin && isApplicant(account) && <ApplicantButtons account={account} />}
    </div>
  );
}
