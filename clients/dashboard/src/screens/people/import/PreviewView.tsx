import { useState } from 'preact/hooks';
import { nameOf, number, type TradeName } from '../../../format';
import { useDesk } from '../../../shell/desk';
import { t } from '../../../texts';
import { Button } from '../../../ui/buttons';
import { Changes } from '../../../ui/Changes';
import { Badge, Card, Empty, More, Tiles, Warning, type Tile } from '../../../ui/layout';
import { accountChanges, tradeList } from '../account';
import type { Planned, Preview } from './preview';

const words = t.importing;

const step = 100;

interface Props {
  preview: Preview;
  onImport: () => unknown;
}

export function PreviewView({ preview: { faults, hasUnknownTrade, changes, unchanged }, onImport }: Props) {
  const { config, tradeName } = useDesk();
  const [shown, setShown] = useState(step);
  const showMore = <More onClick={() => setShown(shown + step)} />;
  if (faults.length > 0) {
    return (
      <>
        <Warning list={faults.slice(0, shown)}>
          <span>{words.mendFirst}</span>
          {hasUnknownTrade && <span>{words.trades(config.trades.map(tradeName).join(', '))}</span>}
        </Warning>
        {faults.length > shown && showMore}
      </>
    );
  }
  const created = changes.filter(({ before }) => !before).length;
  const tiles: Tile[] = [
    [words.kinds.created, number(created)],
    [words.kinds.updated, number(changes.length - created)],
    [words.kinds.unchanged, number(unchanged)],
  ];
  return (
    <>
      <Tiles tiles={tiles} />
      <Card look="preview">
        {changes.length === 0 ? (
          <Empty title={words.nothingToDo} />
        ) : (
          <div class="row action-row">
            <span>{words.notYet}</span>
            <Button look="primary" onClick={onImport}>
              {words.verb}
            </Button>
          </div>
        )}
        {changes.slice(0, shown).map((change) => (
          <PlannedRow key={change.row} change={change} tradeName={tradeName} />
        ))}
        {changes.length > shown && showMore}
      </Card>
    </>
  );
}

export function PlannedRow({ change, tradeName }: { change: Planned; tradeName: TradeName }) {
  const { row, sent, before, after, job_id } = change;
  const facts = [t.people.roles[after.role].name, after.phone, tradeList(after.trades, tradeName)];
  const losesRole = (role: string) => before?.role === role && after.role !== role;
  return (
    <div class="row entry">
      <div class="actions">
        <small>{words.row(row)}</small>
        <Badge tone={before ? 'blue' : 'green'}>{before ? words.kinds.updated : words.kinds.created}</Badge>
      </div>
      <div>
        <strong dir="auto">{nameOf({ name: after.name, subject: sent.subject })}</strong>
        <small dir="auto">{sent.subject}</small>
      </div>
      <div>
        {before ? (
          <Changes changes={accountChanges(before, after, tradeName)} />
        ) : (
          <small>{facts.filter(Boolean).join(' · ')}</small>
        )}
        {job_id && losesRole('professional') && <small class="error">{words.losesJob}</small>}
        {losesRole('partner') && <small class="error">{t.people.ends.webhook}</small>}
        {after.role === 'customer' && after.trades.length > 0 && <small class="error">{words.applicant}</small>}
      </div>
    </div>
  );
}
