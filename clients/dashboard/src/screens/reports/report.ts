import { listAccounts } from '../../api/calls';
import { api, body } from '../../api/client';
import type { Schemas } from '../../api/types';
import { nameOf, shortId } from '../../format';
import { t } from '../../texts';
import { addDays, dayCount } from './days';

export type Row = Schemas['ReportRow'];

export const groups = ['day', 'area', 'trade', 'partner_id'] as const;

export interface ReportQuery {
  by: (typeof groups)[number];
  /** The first and last days. */
  from: string;
  to: string;
}

export interface Report extends ReportQuery {
  total: Row;
  /** `key` is the day, area, trade or partner's name, or null for those with none. */
  lines: (Row & { key: string | null })[];
}

export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

const noTime = { p50: null, p90: null };

const quiet = {
  raised: 0,
  assigned: 0,
  completed: 0,
  cancelled: 0,
  expired: 0,
  promised: 0,
  on_time: 0,
  missed: 0,
  unconfirmed: 0,
};

/** A day with no SOS has no row, and a chart must not close the gap. */
function everyDay(rows: Row[], { from, to }: ReportQuery) {
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return Array.from({ length: dayCount(from, to) }, (_, index) => {
    const key = addDays(from, index);
    return { ...quiet, accept_seconds: noTime, arrive_seconds: noTime, ...byDay.get(key), key };
  });
}

async function partnerNames() {
  const { items } = await listAccounts({ role: 'partner' });
  return new Map(items.filter(({ erased }) => !erased).map((partner) => [partner.id, nameOf(partner)]));
}

export async function loadReport(request: ReportQuery): Promise<Report> {
  const { by, from, to } = request;
  const period = { from, to: addDays(to, 1), tz: timeZone };
  const [total, grouped, partners] = await Promise.all([
    body(api.GET('/v1/admin/report', { params: { query: period } })),
    body(api.GET('/v1/admin/report', { params: { query: { ...period, by: [by] } } })),
    by === 'partner_id' ? partnerNames() : undefined,
  ]);
  const named = (key?: string | null) => (key && partners ? (partners.get(key) ?? t.common.erased(shortId(key))) : key);
  const lines =
    by === 'day'
      ? everyDay(grouped.items, request)
      : grouped.items.map((row) => ({ ...row, key: named(row[by]) ?? null })).sort((a, b) => b.raised - a.raised);
  return { ...request, total: total.items[0]!, lines };
}

export const stillOpen = (row: Row) => row.raised - row.completed - row.cancelled - row.expired;

/** The figures of the table and of the CSV. Each time is in seconds. */
export const figures: { label: string; of: (row: Row) => number | null; isTime?: boolean }[] = [
  { label: t.reports.raised, of: (row) => row.raised },
  { label: t.reports.assigned, of: (row) => row.assigned },
  { label: t.reports.completed, of: (row) => row.completed },
  { label: t.reports.cancelled, of: (row) => row.cancelled },
  { label: t.reports.expired, of: (row) => row.expired },
  { label: t.reports.acceptMedian, of: (row) => row.accept_seconds.p50, isTime: true },
  { label: t.reports.acceptMost, of: (row) => row.accept_seconds.p90, isTime: true },
  { label: t.reports.arriveMedian, of: (row) => row.arrive_seconds.p50, isTime: true },
  { label: t.reports.arriveMost, of: (row) => row.arrive_seconds.p90, isTime: true },
];
