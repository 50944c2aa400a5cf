import type { SOS } from '../../api/types';
import { number } from '../../format';
import { t } from '../../texts';
import { Warning } from '../../ui/layout';

/** What a new search takes from the earlier one, though the form has no field for it. */
export function CarriedOver({ earlier: { priority, terms, exclude } }: { earlier: SOS }) {
  const kept: string[] = [];
  if (priority !== 'normal') kept.push(`${t.sos.priority}: ${t.sos.priorities[priority]}`);
  if (terms) kept.push(`${t.sos.terms}: ${terms}`);
  if (exclude.length > 0) kept.push(`${t.call.excluded}: ${number(exclude.length)}`);
  return kept.length > 0 ? (
    <Warning tone="amber" list={kept}>
      {t.call.carriedOver}
    </Warning>
  ) : null;
}
