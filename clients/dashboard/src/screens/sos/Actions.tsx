import type { SOS } from '../../api/types';
import { href } from '../../shell/router';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { arrive, cancel, complete, extend, release, setETA } from './questions';
import { endedUnserved, isHeld, isOpen } from './status';

/** Each has a key, so that a refresh never turns the button under a finger into another. */
export function Actions({ sos }: { sos: SOS }) {
  const button = (label: string, question: (sos: SOS) => unknown, look?: 'danger') => (
    <Button key={label} look={look} onClick={() => question(sos)}>
      {label}
    </Button>
  );
  return (
    <div class="actions">
      {sos.status === 'PENDING' && button(t.act.extend, extend)}
      {sos.status === 'ASSIGNED' && [button(t.act.setETA, setETA), button(t.act.arrive, arrive)]}
      {isHeld(sos) && [button(t.act.complete, complete), button(t.act.release, release)]}
      {isOpen(sos) && (
        <a key="edit" class="button" href={href(`sos/${sos.id}/edit`)}>
          {t.edit.edit}
        </a>
      )}
      {isOpen(sos) && button(t.act.cancel, cancel, 'danger')}
      {endedUnserved(sos) && !sos.followed_by && sos.lat !== null && (
        <a key="again" class="button primary" href={href(`new/${sos.id}`)}>
          {t.act.searchAgain}
        </a>
      )}
    </div>
  );
}
