import { listAccounts, listSOS } from '../../api/calls';
import { now } from '../../api/clock';
import { useLive } from '../../api/live';
import type { SOS } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { route, setFilters, useShown } from '../../shell/router';
import { useStore } from '../../store';
import { t } from '../../texts';
import { ActionButton, Button } from '../../ui/buttons';
import type { Options } from '../../ui/fields';
import { DateFilter, given, isBackwards, periodIn, PersonFilter, SearchFilter, SelectFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, More, Warning } from '../../ui/layout';
import { SOSRow } from '../board/SOSRow';
import { titleOf } from '../people/account';
import { dateAt, monthBefore } from '../reports/days';
import { saveStatement } from './statement';

const words = t.history;

const onTimes = new Map([
  ['true', true],
  ['false', false],
]);

function filtersIn(query: URLSearchParams) {
  return {
    q: given(query, 'q'),
    status: given(query, 'status') as SOS['status'] | undefined,
    trade: given(query, 'trade'),
    area: given(query, 'area'),
    partner_id: given(query, 'partner_id'),
    priority: given(query, 'priority') as SOS['priority'] | undefined,
    outcome: given(query, 'outcome') as NonNullable<SOS['outcome']> | undefined,
    on_time: onTimes.get(given(query, 'on_time') ?? ''),
    customer_id: given(query, 'customer_id'),
    professional_id: given(query, 'professional_id'),
    ...periodIn(query),
  };
}

type Filters = ReturnType<typeof filtersIn>;

export function HistoryScreen() {
  const { config, areas, tradeName } = useDesk();
  const { query } = useStore(route);
  const filters = filtersIn(query);
  const partners = useLive(() => listAccounts({ role: 'partner' }), []).data?.items ?? [];
  const partnerNames: Options = partners.map((partner) => [partner.id, titleOf(partner)]);
  const partnerName = partnerNames.find(([id]) => id === filters.partner_id)?.[1];
  const save = () => saveStatement(filters, [partnerName, given(query, 'from'), given(query, 'to')], tradeName);
  const trades: Options = config.trades.map((trade) => [trade, tradeName(trade)]);
  const areaNames: Options = areas.map(({ name }) => [name, name]);
  return (
    <>
      <Heading title={t.nav.history}>
        {!isBackwards(filters) && (
          <div class="actions">
            <ActionButton act={save}>{filters.partner_id ? words.statement.download : t.reports.download}</ActionButton>
          </div>
        )}
      </Heading>
      <div class="toolbar">
        <SearchFilter name="q" label={words.search} />
        <SelectFilter
          name="status"
          label={words.status}
          options={[['', words.anyStatus], ...Object.entries(t.sos.status)]}
        />
        <SelectFilter name="trade" label={t.common.trade} options={[['', t.common.allTrades], ...trades]} />
        {(areas.length > 0 || filters.area) && (
          <SelectFilter name="area" label={t.common.area} options={[['', t.common.allAreas], ...areaNames]} />
        )}
        <SelectFilter
          name="priority"
          label={words.priority}
          options={[['', words.anyPriority], ...Object.entries(t.sos.priorities)]}
        />
        <SelectFilter
          name="outcome"
          label={words.outcome}
          options={[['', words.anyOutcome], ...Object.entries(t.sos.outcomes)]}
        />
        <SelectFilter
          name="on_time"
          label={words.promise}
          options={[['', words.anyPromise], ...Object.entries(words.onTime)]}
        />
      </div>
      <div class="toolbar">
        {(partners.length > 0 || filters.partner_id) && (
          <SelectFilter name="partner_id" label={words.partner} options={[['', words.anyPartner], ...partnerNames]} />
        )}
        <DateFilter name="from" label={t.common.from} />
        <DateFilter name="to" label={t.common.to} />
        <Button onClick={() => setFilters(monthBefore(dateAt(now())))}>{words.lastMonth}</Button>
      </div>
      <PersonFilter name="customer_id" label={t.sos.customer} />
      <PersonFilter name="professional_id" label={t.sos.professional} />
      {isBackwards(filters) ? <Warning tone="amber">{words.backwards}</Warning> : <Found filters={filters} />}
    </>
  );
}

function Found({ filters }: { filters: Filters }) {
  const [shown, showMore] = useShown();
  const found = useLive(() => listSOS(filters, shown), [filters, shown]);
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  return (
    <Loaded live={found}>
      {({ items, more }) => (
        <Card>
          {items.length === 0 && (
            <Empty title={isFiltered ? words.noMatch : words.none}>{!isFiltered && words.noneWhy}</Empty>
          )}
          {items.map((sos) => (
            <SOSRow key={sos.id} sos={sos} isDated />
          ))}
          {more && <More onClick={showMore}>{words.older}</More>}
        </Card>
      )}
    </Loaded>
  );
}
