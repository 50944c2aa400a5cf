// What the API accepts, and an admin should know before saving.
import { listAccounts } from '../../api/calls';
import { number } from '../../format';
import type { Desk } from '../../shell/desk';
import { t } from '../../texts';
import { duration } from '../../units';
import { scopeOf } from './describe';
import type { Naming } from './naming';
import { matchers, type Policy } from './settings';
import type { Wanted } from './values';

const words = t.policy.warnings;

/** Times that defeat each other. A comparison with NaN is false, so a field at fault gives no warning. */
function clashes(policy: Wanted) {
  const { rings_m, wave_seconds, search_seconds, remind_seconds, arrive_seconds, abandon_seconds } = policy;
  const [search, abandon] = [duration.show(search_seconds), duration.show(abandon_seconds)];
  const toWidest = (rings_m.length - 1) * wave_seconds;
  const found: string[] = [];
  // The other order looks as far as the widest ring from the start, and times its own waves.
  if (policy.offer_order === 'together') {
    if (wave_seconds >= search_seconds) found.push(words.oneWave(search));
    else if (toWidest >= search_seconds) found.push(words.widestRing(search, duration.show(toWidest)));
  }
  if (remind_seconds >= search_seconds) found.push(words.noReminder(search));
  if (abandon_seconds <= search_seconds) found.push(words.endsInSearch(abandon));
  if (abandon_seconds <= arrive_seconds) found.push(words.endsOnTheWay(abandon));
  return found;
}

/** Settings that cannot work as they are meant to, in the policy itself and under each override. */
export function flaws(policy: Wanted, { areas }: Desk, naming: Naming) {
  const own = clashes(policy);
  const overridden = policy.overrides.flatMap((override, index) => {
    const { area, trade, partner_id } = override;
    const wider = policy.overrides
      .filter((other) => matchers.every((name) => [undefined, override[name]].includes(other[name])))
      .map((other) => ({ ...other, area: null }));
    const found = clashes(Object.assign({}, policy, ...wider) as Wanted).filter((clash) => !own.includes(clash));
    if (area && !areas.some(({ name }) => name.toLowerCase() === area.toLowerCase())) found.push(words.noSuchArea);
    if (trade && !policy.trades.includes(trade)) found.push(words.noSuchTrade);
    if (partner_id && naming.partnerIds?.includes(partner_id) === false) found.push(words.noSuchPartner);
    return found.map((flaw) => `${t.policy.overrides.numbered(index + 1)} (${scopeOf(override, naming)}): ${flaw}`);
  });
  const onCall = new Set([policy, ...policy.overrides].flatMap(({ on_call }) => on_call ?? []));
  const passedOver = [...onCall]
    .filter((id) => !naming.canBeWoken(id))
    .map((id) => words.cannotBeWoken(naming.deskName(id)));
  return [...own, ...overridden, ...passedOver];
}

/** What saving would delete. */
export function losses(stored: Policy, wanted: Wanted) {
  const found: string[] = [];
  if (wanted.retain_days < stored.retain_days) found.push(words.details(stored.retain_days, wanted.retain_days));
  if ((wanted.history_days || Infinity) < (stored.history_days || Infinity)) {
    found.push(words.history(stored.history_days, wanted.history_days));
  }
  return found;
}

const mostCounted = 200;

/** A sentence for each trade that would go although people have it. */
export async function tradesInUse(stored: Policy, wanted: Wanted, { tradeName }: Desk) {
  const found: string[] = [];
  for (const trade of stored.trades.filter((old) => !wanted.trades.includes(old))) {
    const { items, more } = await listAccounts({ trade }, mostCounted);
    if (items.length > 0) found.push(words.tradeInUse(tradeName(trade), `${number(items.length)}${more ? '+' : ''}`));
  }
  return found;
}
