import { number } from '../../format';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { toCSV } from '../../ui/csv';
import { download } from '../../ui/download';
import { Card, Tiles, type Tile } from '../../ui/layout';
import { nameIn, useNames } from '../../ui/people';
import { duration } from '../../units';
import { Chart } from './Chart';
import { timeZone } from './days';
import { figures, onTimeShare, stillOpen, type Figure, type Report, type Row } from './report';

const words = t.reports;

const endings = [
  { label: words.completed, look: 'green', of: (row: Row) => row.completed },
  { label: words.open, look: 'blue', of: stillOpen },
  { label: words.cancelled, look: 'grey', of: (row: Row) => row.cancelled },
  { label: words.expired, look: 'red', of: (row: Row) => row.expired },
];

const promises = [
  { label: words.met, look: 'green', of: (row: Row) => row.on_time },
  { label: words.missed, look: 'red', of: (row: Row) => row.missed },
  { label: words.undecided, look: 'grey', of: (row: Row) => row.promised - row.on_time - row.missed },
];

const percentiles = [
  { label: words.median, look: 'blue' },
  { label: words.most, look: 'blue pale' },
];

const countSteps = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
const timeSteps = [5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

/** More bars than this say less than the table does. */
const mostBars = 12;

/** Seconds matter only in a short wait. */
function wait(seconds: number | null) {
  if (seconds === null) return '–';
  return seconds === 0 ? '0 s' : duration.show(seconds < 600 ? seconds : Math.round(seconds / 60) * 60);
}

const percent = (share: number | null) => (share === null ? '–' : `${share}%`);

function shareInWords(row: Row) {
  const share = onTimeShare(row);
  return share === null ? percent(null) : words.share(percent(share), number(row.on_time + row.missed));
}

function inWords({ of, unit }: Figure, row: Row) {
  if (!unit) return number(of(row) ?? 0);
  return unit === 's' ? wait(of(row)) : percent(of(row));
}

const dayInWords = (date: string) =>
  new Date(date).toLocaleDateString(t.locale, { dateStyle: 'medium', timeZone: 'UTC' });

export function ReportView({ report }: { report: Report }) {
  const { tradeName } = useDesk();
  const { by, from, to, total } = report;
  const isDaily = by === 'day';
  const hasPromises = total.promised > 0;
  const partners = useNames(report.lines.map((line) => line.partner_id));
  const lacksNames = report.lines.some(({ partner_id }) => partner_id && !partners.has(partner_id));
  function labelOf({ key, priority }: Report['lines'][number]) {
    if (key === null) return by === 'area' ? words.noArea : words.noPartner;
    if (priority) return t.sos.priorities[priority];
    if (by !== 'partner_id') return isDaily ? dayInWords(key) : by === 'trade' ? tradeName(key) : key;
    return nameIn(partners, key);
  }
  const lines = report.lines.map((line) => ({ ...line, label: labelOf(line) }));
  const charted = isDaily ? lines : lines.slice(0, mostBars);

  function save() {
    const header = [words.groups[by], ...figures.map(({ label, unit }) => (unit ? `${label} (${unit})` : label))];
    const rows = lines.map((line) => [isDaily ? line.key : line.label, ...figures.map(({ of }) => of(line))]);
    download(`dibs-${by}-${from}-${to}.csv`, 'text/csv', toCSV([header, ...rows], words.delimiter));
  }

  const waiting = (title: string, field: 'accept_seconds' | 'arrive_seconds') => (
    <Chart
      title={title}
      legend={percentiles}
      axis={isDaily ? { steps: timeSteps, show: duration.show } : undefined}
      bars={charted.map(({ label, [field]: { p50, p90 } }) => ({
        label,
        parts: [p50 ?? 0, (p90 ?? 0) - (p50 ?? 0)],
        text: p50 === null ? wait(null) : `${wait(p50)} · ${wait(p90)}`,
      }))}
    />
  );

  const tiles: Tile[] = [
    [words.raised, number(total.raised)],
    [words.completed, number(total.completed)],
    [words.expired, number(total.expired)],
    [words.acceptMedian, wait(total.accept_seconds.p50)],
    [words.arriveMedian, wait(total.arrive_seconds.p50)],
  ];
  if (hasPromises) tiles.push([words.onTime, percent(onTimeShare(total))]);
  return (
    <>
      <Tiles tiles={tiles} />
      <div class="stack settings">
        <Chart
          title={words.volume}
          look="wide"
          legend={endings}
          axis={isDaily ? { steps: countSteps, show: number } : undefined}
          bars={charted.map((line) => ({
            label: line.label,
            parts: endings.map(({ of }) => of(line)),
            text: number(line.raised),
          }))}
        />
        {hasPromises && (
          <Chart
            title={words.promises}
            look="wide promises"
            legend={promises}
            axis={isDaily ? { steps: countSteps, show: number } : undefined}
            bars={charted.map((line) => ({
              label: line.label,
              parts: promises.map(({ of }) => of(line)),
              text: shareInWords(line),
            }))}
          />
        )}
        {waiting(words.toAccept, 'accept_seconds')}
        {waiting(words.toArrive, 'arrive_seconds')}
      </div>
      <Card>
        <div class="row action-row">
          <small>
            {words.note(timeZone)} {hasPromises && words.shareNote}{' '}
            {charted.length < lines.length && words.busiest(mostBars)}
          </small>
          <Button disabled={lacksNames} onClick={save}>
            {words.download}
          </Button>
        </div>
        <Figures
          heading={words.groups[by]}
          columns={figures.filter(({ isOfPromise }) => hasPromises || !isOfPromise)}
          lines={lines.filter(({ raised }) => raised > 0)}
        />
      </Card>
    </>
  );
}

interface FiguresProps {
  heading: string;
  columns: Figure[];
  lines: (Row & { label: string })[];
}

function Figures({ heading, columns, lines }: FiguresProps) {
  return (
    <div class="figures" role="region" aria-label={words.table} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[heading, ...columns.map(({ label }) => label)].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{line.label}</bdi>
              </th>
              {columns.map((figure) => (
                <td key={figure.label}>{inWords(figure, line)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
