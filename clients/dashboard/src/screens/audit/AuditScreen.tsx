import { listAccounts } from '../../api/calls';
import { api, list } from '../../api/client';
import { useLive } from '../../api/live';
import { href, route, useShown } from '../../shell/router';
import { useStore } from '../../store';
import { t } from '../../texts';
import { DateFilter, given, isBackwards, periodIn, PersonFilter, SearchFilter, SelectFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, More, Warning } from '../../ui/layout';
import { useNames } from '../../ui/people';
import { titleOf } from '../people/account';
import { useNaming } from '../policy/naming';
import { AccountLink, EntryRow, type Entry } from './EntryRow';

const words = t.audit;

const sides = ['account_id', 'actor_id'] as const;

function filtersIn(query: URLSearchParams) {
  return {
    action: given(query, 'action') as Entry['action'] | undefined,
    account_id: given(query, 'account_id'),
    actor_id: given(query, 'actor_id'),
    ...periodIn(query),
  };
}

type Filters = ReturnType<typeof filtersIn>;

export function AuditScreen() {
  const { query } = useStore(route);
  const filters = filtersIn(query);
  const q = given(query, 'q');
  return (
    <>
      <Heading title={t.nav.audit} />
      <div class="toolbar">
        <SearchFilter name="q" label={words.search} />
        <SelectFilter
          name="action"
          label={words.action}
          options={[['', words.all], ...Object.entries(words.actions)]}
        />
        <DateFilter name="from" label={t.common.from} />
        <DateFilter name="to" label={t.common.to} />
      </div>
      {sides.map((side) => (
        <PersonFilter key={side} name={side} label={words.sides[side]} Person={AccountLink} />
      ))}
      {q && <Matches q={q} />}
      {!q &&
        (isBackwards(filters) ? <Warning tone="amber">{t.history.backwards}</Warning> : <Entries filters={filters} />)}
    </>
  );
}

const mostMatches = 20;

/** The log holds ids and no names, so a search finds the person first. */
function Matches({ q }: { q: string }) {
  const live = useLive(() => listAccounts({ q }, mostMatches), [q]);
  const kept = { ...Object.fromEntries(route.value.query), q: '', show: '' };
  return (
    <Loaded live={live}>
      {({ items, more }) => (
        <Card>
          {items.length === 0 && <Empty title={t.people.nobodyMatches.title}>{words.erasedHelp}</Empty>}
          {items.map((account) => (
            <div key={account.id} class="row action-row" data-key={account.id}>
              <div>
                <strong dir="auto">{titleOf(account)}</strong>
                <small>{[t.people.roles[account.role].name, account.phone].filter(Boolean).join(' · ')}</small>
              </div>
              <div class="actions">
                {sides.map((side) => (
                  <a key={side} class="button" href={href('audit', { ...kept, [side]: account.id })}>
                    {words.show[side]}
                  </a>
                ))}
              </div>
            </div>
          ))}
          {more && (
            <p class="row">
              <small>{words.narrow}</small>
            </p>
          )}
        </Card>
      )}
    </Loaded>
  );
}

function Entries({ filters }: { filters: Filters }) {
  const [shown, showMore] = useShown();
  const live = useLive(
    () => list((page) => api.GET('/v1/admin/audit', { params: { query: { ...page, ...filters } } }), shown),
    [filters, shown],
  );
  const names = useNames(live.data?.items.flatMap((entry) => [entry.actor_id, entry.account_id]) ?? []);
  const naming = useNaming();
  return (
    <Loaded live={live}>
      {({ items, more }) => (
        <Card>
          {items.length === 0 && (
            <Empty title={Object.values(filters).some(Boolean) ? words.noMatch : words.none}>{words.help}</Empty>
          )}
          {items.map((entry) => (
            <EntryRow key={entry.id} entry={entry} names={names} naming={naming} />
          ))}
          {more && <More onClick={showMore}>{t.history.older}</More>}
        </Card>
      )}
    </Loaded>
  );
}
