import type { SOS } from '../../api/types';
import { moment, nameOf, number } from '../../format';
import { t } from '../../texts';
import { Warning } from '../../ui/layout';

/** What a new search takes from the earlier one, though the form has no field for it. */
export function CarriedOver({ earlier: { customer, priority, terms, exclude, arrive_by } }: { earlier: SOS }) {
  const kept = [`${customer.guest ? t.sos.caller : t.sos.customer}: ${nameOf(customer)} ${customer.phone}`];
  if (priority !== 'normal') kept.push(`${t.sos.priority}: ${t.sos.priorities[priority]}`);
  if (terms) kept.push(`${t.sos.terms}: ${terms}`);
  if (exclude.length > 0) kept.push(`${t.call.excluded}: ${number(exclude.length)}`);
  if (arrive_by) kept.push(t.call.keepsPromise(moment(arrive_by)));
  return (
    <div class="whole-row">
      <Warning tone="amber" list={kept}>
        {t.call.carriedOver}
      </Warning>
    </div>
  );
}
