import { api, list } from '../../api/client';
import { useLive } from '../../api/live';
import type { SOS } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { route, useShown } from '../../shell/router';
import { useStore } from '../../store';
import { t } from '../../texts';
import type { Options } from '../../ui/fields';
import { DateFilter, given, isBackwards, periodIn, PersonFilter, SearchFilter, SelectFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, More, Warning } from '../../ui/layout';
import { SOSRow } from '../board/SOSRow';

function filtersIn(query: URLSearchParams) {
  return {
    q: given(query, 'q'),
    status: given(query, 'status') as SOS['status'] | undefined,
    trade: given(query, 'trade'),
    area: given(query, 'area'),
    customer_id: given(query, 'customer_id'),
    professional_id: given(query, 'professional_id'),
    ...periodIn(query),
  };
}

type Filters = ReturnType<typeof filtersIn>;

export function HistoryScreen() {
  const { config, areas, tradeName } = useDesk();
  const filters = filtersIn(useStore(route).query);
  const trades: Options = config.trades.map((trade) => [trade, tradeName(trade)]);
  const areaNames: Options = areas.map(({ name }) => [name, name]);
  return (
    <>
      <Heading title={t.nav.history} />
      <div class="toolbar">
        <SearchFilter name="q" label={t.history.search} />
        <SelectFilter
          name="status"
          label={t.history.status}
          options={[['', t.history.anyStatus], ...Object.entries(t.sos.status)]}
        />
        <SelectFilter name="trade" label={t.common.trade} options={[['', t.common.allTrades], ...trades]} />
        {(areas.length > 0 || filters.area) && (
          <SelectFilter name="area" label={t.common.area} options={[['', t.common.allAreas], ...areaNames]} />
        )}
        <DateFilter name="from" label={t.common.from} />
        <DateFilter name="to" label={t.common.to} />
      </div>
      <PersonFilter name="customer_id" label={t.sos.customer} />
      <PersonFilter name="professional_id" label={t.sos.professional} />
      {isBackwards(filters) ? <Warning tone="amber">{t.history.backwards}</Warning> : <Found filters={filters} />}
    </>
  );
}

function Found({ filters }: { filters: Filters }) {
  const [shown, showMore] = useShown();
  const read = () => list((page) => api.GET('/v1/admin/sos', { params: { query: { ...page, ...filters } } }), shown);
  const found = useLive(read, [filters, shown]);
  const isFiltered = Object.values(filters).some(Boolean);
  return (
    <Loaded live={found}>
      {({ items, more }) => (
        <Card>
          {items.length === 0 && (
            <Empty title={isFiltered ? t.history.noMatch : t.history.none}>{!isFiltered && t.history.noneWhy}</Empty>
          )}
          {items.map((sos) => (
            <SOSRow key={sos.id} sos={sos} time={sos.created_at} isDated />
          ))}
          {more && <More onClick={showMore}>{t.history.older}</More>}
        </Card>
      )}
    </Loaded>
  );
}
