import { useRef } from 'preact/hooks';
import { listAreas } from '../../api/calls';
import { useLive } from '../../api/live';
import type { Area } from '../../api/types';
import { MapView, outlineOf } from '../../map/MapView';
import { href, type ScreenProps } from '../../shell/router';
import { t } from '../../texts';
import { BackLink } from '../../ui/BackLink';
import { Card, Empty, Heading, Loaded } from '../../ui/layout';
import { AreaEditor } from './AreaEditor';
import { Repairs } from './Repairs';
import { loadArea, sizeOf } from './stored';

/** An outline is some kilobytes, and areas seldom change. */
const everyMs = 10_000;

const editPath = 'edit/';

const addressOf = (area: Area) => href(`areas/${editPath}${encodeURIComponent(area.name)}`);

export function AreasScreen({ rest }: ScreenProps) {
  const live = useLive(listAreas, [], everyMs);
  const name = rest.startsWith(editPath) ? new URLSearchParams(`n=${rest.slice(editPath.length)}`).get('n') : null;
  return (
    <>
      {rest && <BackLink path="areas" />}
      <Loaded live={live}>
        {({ items }) => {
          if (name) return <StoredArea name={name} areas={items} />;
          return rest ? <AreaEditor areas={items} /> : <AreaList areas={items} />;
        }}
      </Loaded>
    </>
  );
}

function StoredArea({ name, areas }: { name: string; areas: Area[] }) {
  // A shape may be a megabyte, so it is read again when the list shows that it has changed.
  const live = useLive(() => loadArea(name), [areas.find((area) => area.name === name)?.version], 60 * everyMs);
  // A read that fails must not take away the editor, with what is typed in it.
  const shown = useRef(live.data);
  if (live.data !== undefined) shown.current = live.data;
  return (
    <Loaded live={{ ...live, data: shown.current }}>{(area) => <AreaEditor areas={areas} stored={area} />}</Loaded>
  );
}

function AreaList({ areas }: { areas: Area[] }) {
  const outlines = areas.map((area) => ({ ...outlineOf(area), label: area.name, href: addressOf(area) }));
  return (
    <>
      <Heading title={t.nav.areas}>
        <div class="actions">
          <a class="button primary" href={href('areas/new')}>
            {t.areas.add}
          </a>
        </div>
      </Heading>
      <Repairs />
      <div class="columns areas">
        <Card>
          {areas.length === 0 && <Empty title={t.areas.none}>{t.areas.noneHelp}</Empty>}
          {areas.map((area) => (
            <a key={area.name} class="row action-row" href={addressOf(area)}>
              <strong>
                <bdi>{area.name}</bdi>
              </strong>
              <small>{sizeOf(area.size_km2)}</small>
            </a>
          ))}
          {areas.length > 0 && (
            <p class="row">
              <small>{t.areas.rule}</small>
            </p>
          )}
        </Card>
        <Card>
          <MapView label={t.areas.map} outlines={outlines} />
        </Card>
      </div>
    </>
  );
}
