import { useState } from 'preact/hooks';
import type { Board, SOS } from '../../api/types';
import { number } from '../../format';
import { MapView, outlineOf } from '../../map/MapView';
import { useDesk } from '../../shell/desk';
import { href, useFilter, useShown } from '../../shell/router';
import { t } from '../../texts';
import type { Options } from '../../ui/fields';
import { SelectFilter } from '../../ui/filters';
import { Card, Empty, Heading, Loaded, More, Tiles, type Tile } from '../../ui/layout';
import { isHeld } from '../sos/status';
import { personPin, sosPins } from './pins';
import { SOSRow } from './SOSRow';

export function BoardScreen() {
  const { board, areas } = useDesk();
  const [area] = useFilter('area');
  const options: Options = [['', t.common.allAreas], ...areas.map(({ name }) => [name, name] as const)];
  return (
    <>
      <Heading title={t.nav.board}>
        <div class="actions">
          {(areas.length > 0 || area) && <SelectFilter name="area" label={t.common.area} options={options} />}
          <a class="button primary" href={href('new')}>
            {t.board.takeACall}
          </a>
        </div>
      </Heading>
      <Loaded live={board}>{(data) => <Overview board={data} area={area} />}</Loaded>
    </>
  );
}

function Overview({ board, area }: { board: Board; area: string }) {
  const [pointedAt, setPointedAt] = useState('');
  const [shown, showMore] = useShown();
  const { open, unserved, counts } = board;
  const urgent = open.filter((sos) => sos.attention);
  const calm = open.filter((sos) => !sos.attention);
  const searching = calm.filter((sos) => !isHeld(sos));

  const group = (title: string, items: SOS[], look: string) =>
    items.length > 0 && (
      <Card key={look} title={title} look={look}>
        {items.slice(0, shown).map((sos) => (
          <SOSRow key={sos.id} sos={sos} time={sos.ended_at ?? sos.created_at} onPoint={setPointedAt} />
        ))}
        {items.length > shown && <More onClick={showMore}>{t.board.showMoreOf(number(items.length))}</More>}
      </Card>
    );
  const unlisted = (listed: number, count: number) =>
    count > listed && <a href={href('history', { area })}>{t.board.unlisted(number(count - listed))}</a>;

  const atLeast = counts.capped ? '+' : '';
  const tiles: Tile[] = [
    [t.board.needAPerson, number(urgent.length), urgent.length > 0 && 'red'],
    [t.board.open, number(counts.open)],
    [t.board.unserved, number(counts.unserved), counts.unserved > 0 && 'amber'],
    [t.board.freeOfOnDuty, `${number(counts.free)}${atLeast} / ${number(counts.on_duty)}${atLeast}`],
  ];
  return (
    <div class="columns board">
      <Tiles tiles={tiles} />
      <div class="stack lists">
        {open.length === 0 && (
          <Card>
            <Empty title={t.board.quiet}>{t.board.quietWhy}</Empty>
          </Card>
        )}
        {group(t.board.needsAPerson, urgent, 'urgent')}
        {group(t.sos.status.PENDING, searching, 'searching')}
        {group(t.board.inHand, calm.filter(isHeld), 'in-hand')}
        {unlisted(open.length, counts.open)}
        {group(t.board.unservedLately, unserved, 'unserved')}
        {unlisted(unserved.length, counts.unserved)}
      </div>
      <BoardMap board={board} area={area} pointedAt={pointedAt} />
    </div>
  );
}

function BoardMap({ board, area, pointedAt }: { board: Board; area: string; pointedAt: string }) {
  const desk = useDesk();
  const outlines = desk.areas.map((each) => ({ ...outlineOf(each), look: each.name === area ? 'blue' : 'grey' }));
  const shown = [...board.open, ...board.unserved.filter((sos) => sos.id === pointedAt)];
  const pins = [
    ...board.professionals.map((person) => personPin(person, desk)),
    ...shown.flatMap((sos) => sosPins(sos, desk, sos.id === pointedAt)),
  ];
  const chosen = outlines.filter((outline) => outline.key === area);
  // An area can cover the earth, so the work sets the view unless one is chosen.
  const everything = pins.length > 0 ? { pins } : { outlines };
  return (
    <Card look="beside">
      <MapView
        label={t.board.map}
        outlines={outlines}
        pins={pins}
        focus={chosen.length > 0 ? { outlines: chosen } : everything}
        focusKey={area}
      />
      <div class="legend">
        <span class="red">{t.board.needsAPerson}</span>
        <span class="amber">{t.sos.status.PENDING}</span>
        <span class="blue">{t.sos.status.ASSIGNED}</span>
        <span class="green">{t.sos.status.ARRIVED}</span>
        <span class="grey hollow">{t.board.free}</span>
        <span class="grey">{t.board.onAJob}</span>
      </div>
    </Card>
  );
}
