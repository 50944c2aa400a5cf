import type { SOS } from '../../api/types';
import { distance, moment } from '../../format';
import { t } from '../../texts';
import { Badge } from '../../ui/layout';
import { useNames, Who } from '../../ui/people';

/** When help should be there, and whether it was. */
export function Promised({ arriveBy, onTime }: { arriveBy: string; onTime: boolean | null }) {
  return (
    <>
      {moment(arriveBy)}{' '}
      {onTime !== null && <Badge tone={onTime ? 'green' : 'red'}>{onTime ? t.promise.met : t.promise.missed}</Badge>}
    </>
  );
}

/** When dibs heard that help had arrived, from whom, and how far away the professional then was. */
export function ArrivalRecord({ arrival }: { arrival: NonNullable<SOS['arrival']> }) {
  const { reported_at, by, distance_m } = arrival;
  const names = useNames([by]);
  return (
    <>
      {moment(reported_at)}
      {by && [t.timeline.by, <Who key="who" id={by} names={names} />]}
      {' · '}
      {distance_m === null ? t.promise.noPosition : t.promise.away(distance(distance_m))}
    </>
  );
}
