import { useState } from 'preact/hooks';
import { readSOS } from '../../api/calls';
import { api, body, list } from '../../api/client';
import { useLive } from '../../api/live';
import { readBoard, useDesk } from '../../shell/desk';
import type { ScreenProps } from '../../shell/router';
import { t } from '../../texts';
import { BackLink } from '../../ui/BackLink';
import { dropDraftsAbout } from '../../ui/drafts';
import { Card, Empty, Loaded, More, Warning } from '../../ui/layout';
import { Actions } from './Actions';
import { Claim } from './Claim';
import { Details } from './Details';
import { EditScreen } from './EditScreen';
import { readLastText, TextTrouble } from './GuestText';
import { Nearby } from './Nearby';
import { Notes } from './Notes';
import { readNotes } from './noting';
import { readFollowers } from './Related';
import { SomeoneElse } from './SomeoneElse';
import { SOSHeading } from './SOSHeading';
import { endedUnserved, isCleared, isOpen } from './status';
import { Timeline } from './Timeline';
import { readWakeUps, WakeUps } from './WakeUps';

export function SOSScreen({ rest }: ScreenProps) {
  const [id = '', action] = rest.split('/');
  return action === 'edit' ? <EditScreen id={id} /> : <OneSOS id={id} />;
}

const entriesAtOnce = 200;

async function readAll(id: string, mostEntries: number, boardArea: string) {
  const path = { id };
  const reading = readSOS(id);
  const [sos, timeline, coverage, text, wakeUps, notes, followers, wholeBoard] = await Promise.all([
    reading,
    list((query) => api.GET('/v1/admin/sos/{id}/timeline', { params: { path, query } }), mostEntries),
    body(api.GET('/v1/admin/sos/{id}/coverage', { params: { path } })),
    reading.then(readLastText),
    reading.then(() => readWakeUps(id)),
    readNotes(id),
    reading.then(readFollowers),
    // Only the board says whether a doubted arrival has left it unserved, and that of another area does not list it.
    reading.then(({ ended_at, arrival }) => (boardArea && ended_at && arrival?.in_doubt ? readBoard('', true) : null)),
  ]);
  if (isCleared(sos)) dropDraftsAbout(id);
  return { sos, timeline, coverage, text, wakeUps, notes, followers, wholeBoard };
}

function OneSOS({ id }: { id: string }) {
  const { board, boardArea, tradeName } = useDesk();
  const [mostEntries, setMostEntries] = useState(entriesAtOnce);
  const live = useLive(() => readAll(id, mostEntries, boardArea), [id, mostEntries, boardArea]);
  return (
    <>
      <BackLink path="sos" />
      <Loaded live={live}>
        {({ sos, timeline, coverage, text, wakeUps, notes, followers, wholeBoard }) => {
          const isListed = (wholeBoard ?? board.data)?.unserved.some((other) => other.id === id) ?? false;
          const isUnserved = (isListed || endedUnserved(sos)) && !sos.claimed_by && !sos.followed_by;
          const isDoubted = sos.arrival?.in_doubt && sos.attention !== 'arrived_far';
          return (
            <>
              <SOSHeading sos={sos} title={t.sos.title(tradeName(sos.trade))}>
                <Actions sos={sos} />
              </SOSHeading>
              {sos.attention && <Warning>{t.sos.advice[sos.attention]}</Warning>}
              {isDoubted && <Warning tone="amber">{t.promise.doubted}</Warning>}
              <Claim sos={sos} isUnserved={isUnserved} />
              {text && <TextTrouble sos={sos} text={text} />}
              <div class="columns one-sos">
                <div class="stack">
                  <Details sos={sos} text={text} followers={followers} />
                  <Notes sos={sos} notes={notes} />
                  <WakeUps items={wakeUps} />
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
