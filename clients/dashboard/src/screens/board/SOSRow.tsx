import type { SOS } from '../../api/types';
import { ago, moment, nameOf } from '../../format';
import { jobNumber } from '../../jobNumber';
import { useDesk } from '../../shell/desk';
import { href } from '../../shell/router';
import { ending, expected, searchSoFar, StatusBadge, timeLeft } from '../sos/status';

interface Props {
  sos: SOS;
  /** Shows the date, in place of how long ago it was. */
  isDated?: boolean;
}

/** An SOS in a list that is not the board, such as History. */
export function SOSRow({ sos, isDated }: Props) {
  const { tradeName } = useDesk();
  const time = sos.created_at;
  const isSearching = sos.status === 'PENDING';
  return (
    <a class="row sos" href={href(`sos/${sos.id}`)} data-key={sos.id}>
      <div class="state">
        <StatusBadge sos={sos} />
        <time dateTime={time} title={moment(time)}>
          {isDated ? moment(time) : ago(time)}
        </time>
      </div>
      <div class="what">
        <strong>{tradeName(sos.trade)}</strong> <code>{jobNumber(sos)}</code>
        <small dir="auto" title={sos.description}>
          {sos.description}
        </small>
      </div>
      <div>
        <bdi>{nameOf(sos.customer)}</bdi>
        <small dir="auto" title={sos.address}>
          {sos.address}
        </small>
      </div>
      <div>
        <bdi>{sos.professional ? nameOf(sos.professional) : searchSoFar(sos)}</bdi>
        <small>{isSearching ? timeLeft(sos) : (ending(sos) ?? (expected(sos) || sos.professional?.phone))}</small>
      </div>
    </a>
  );
}
