import type { ComponentChildren } from 'preact';
import type { SOS } from '../../api/types';
import { nameOf } from '../../format';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { PersonLink, PhoneLink } from '../../ui/people';
import { assign, type Candidate } from './questions';
import { isHeld, isOpen } from './status';

interface Props {
  sos: SOS;
  person: Candidate;
  note: string;
  /** Whether the API would take them. */
  isFree: boolean;
  /** How they stand. */
  children: ComponentChildren;
}

export function CandidateRow({ sos, person, note, isFree, children }: Props) {
  const verb = isHeld(sos) ? t.act.reassign : t.act.assign;
  return (
    <div class="row candidate" data-key={person.id}>
      <div>
        <PersonLink person={person} />
        <small>{note}</small>
      </div>
      <div>
        <PhoneLink phone={person.phone} />
      </div>
      <div>{children}</div>
      <div class="act">
        {isFree && isOpen(sos) && (
          <Button label={`${verb}: ${nameOf(person)}`} onClick={() => assign(sos, person)}>
            {verb}
          </Button>
        )}
      </div>
    </div>
  );
}
