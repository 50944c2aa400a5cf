import { useState } from 'preact/hooks';
import { readSOS } from '../../api/calls';
import { api, body, list } from '../../api/client';
import { useLive } from '../../api/live';
import { readBoard, useDesk } from '../../shell/desk';
import type { ScreenProps } from '../../shell/router';
import { t } from '../../texts';
import { BackLink } from '../../ui/BackLink';
import { Card, Empty, Heading, Loaded, More, Warning } from '../../ui/layout';
import { Actions } from './Actions';
import { Details } from './Details';
import { EditScreen } from './EditScreen';
import { readLastText, TextTrouble } from './GuestText';
import { Nearby } from './Nearby';
import { SomeoneElse } from './SomeoneElse';
import { attentionOf, isOpen, StatusBadge, watchedOn } from './status';
import { Timeline } from './Timeline';

export function SOSScreen({ rest }: ScreenProps) {
  const [id = '', action] = rest.split('/');
  return action === 'edit' ? <EditScreen id={id} /> : <OneSOS id={id} />;
}

const entriesAtOnce = 200;

async function readAll(id: string, mostEntries: number, boardArea: string) {
  const path = { id };
  const reading = readSOS(id);
  const [sos, timeline, coverage, text, ownBoard] = await Promise.all([
    reading,
    list((query) => api.GET('/v1/admin/sos/{id}/timeline', { params: { path, query } }), mostEntries),
    body(api.GET('/v1/admin/sos/{id}/coverage', { params: { path } })),
    reading.then(readLastText),
    // Only a board says whether it needs a person, and the one that is being watched may be another area's.
    reading.then((sos) => (boardArea && sos.area !== boardArea && isOpen(sos) ? readBoard('') : undefined)),
  ]);
  return { sos, timeline, coverage, text, ownBoard };
}

function OneSOS({ id }: { id: string }) {
  const { board, boardArea, tradeName } = useDesk();
  const [mostEntries, setMostEntries] = useState(entriesAtOnce);
  const live = useLive(() => readAll(id, mostEntries, boardArea), [id, mostEntries]);
  return (
    <>
      <BackLink path="sos" />
      <Loaded live={live}>
        {({ sos, timeline, coverage, text, ownBoard }) => {
          const attention = attentionOf(watchedOn(ownBoard ?? board.data, sos));
          return (
            <>
              <Heading title={t.sos.title(tradeName(sos.trade))}>
                <StatusBadge sos={{ ...sos, attention }} />
                <Actions sos={sos} />
              </Heading>
              {attention && <Warning>{t.sos.advice[attention]}</Warning>}
              {text && <TextTrouble sos={sos} text={text} />}
              <div class="columns one-sos">
                <div class="stack">
                  <Details sos={sos} text={text} />
                  <Card title={t.timeline.title}>
                    {timeline.items.length > 0 ? (
                      <Timeline sos={sos} entries={timeline.items} />
                    ) : (
                      <Empty title={t.timeline.gone} />
                    )}
                    {timeline.more && (
                      <More onClick={() => setMostEntries(mostEntries + entriesAtOnce)}>{t.timeline.earlier}</More>
                    )}
                  </Card>
                </div>
                <div class="stack">
                  <Nearby sos={sos} coverage={coverage} />
                  {isOpen(sos) && <SomeoneElse sos={sos} />}
                </div>
              </div>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
