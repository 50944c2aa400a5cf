import { useLayoutEffect } from 'preact/hooks';
import { now } from '../../api/clock';
import { useLive } from '../../api/live';
import { setFilters, useFilter } from '../../shell/router';
import { t } from '../../texts';
import type { Options } from '../../ui/fields';
import { ChoiceFilter, DateFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, Warning } from '../../ui/layout';
import { addDays, dateAt, dayCount, isDate } from './days';
import { groups, loadReport, type ReportQuery } from './report';
import { ReportView } from './ReportView';

const words = t.reports;

const usualDays = 30;
const mostDaysCharted = 366;

/** A report reads every SOS of its period. */
const everyMs = 60_000;

function faultOf({ by, from, to }: ReportQuery) {
  if (!isDate(from) || !isDate(to)) return words.needsDates;
  if (to < from) return t.history.backwards;
  return by === 'day' && dayCount(from, to) > mostDaysCharted ? words.tooManyDays(mostDaysCharted) : undefined;
}

export function ReportsScreen() {
  const [[from], [to], [group]] = [useFilter('from'), useFilter('to'), useFilter('by')];
  const request: ReportQuery = { from, to, by: groups.find((known) => known === group) ?? 'day' };
  const options: Options = groups.map((by) => [by === 'day' ? '' : by, words.groups[by]]);
  const fault = faultOf(request);

  const isUnset = !from && !to;
  useLayoutEffect(() => {
    const today = dateAt(now());
    if (isUnset) setFilters({ from: addDays(today, 1 - usualDays), to: today });
  }, [isUnset]);

  return (
    <>
      <Heading title={t.nav.reports} />
      <div class="toolbar">
        <ChoiceFilter name="by" label={words.by} options={options} />
        <DateFilter name="from" label={t.common.from} />
        <DateFilter name="to" label={t.common.to} />
      </div>
      {!isUnset && (fault ? <Warning tone="amber">{fault}</Warning> : <Found request={request} />)}
    </>
  );
}

function Found({ request }: { request: ReportQuery }) {
  const live = useLive(() => loadReport(request), [request], everyMs);
  return (
    <Loaded live={live}>
      {(report) =>
        report.total.raised > 0 ? (
          <ReportView report={report} />
        ) : (
          <Card>
            <Empty title={words.none}>{words.noneHelp}</Empty>
          </Card>
        )
      }
    </Loaded>
  );
}
