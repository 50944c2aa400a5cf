// The policy in words, for the audit log and for telling one admin what another has changed.
import type { Schemas } from '../../api/types';
import { writePoint } from '../../coordinates';
import type { TradeName } from '../../format';
import { t } from '../../texts';
import { realChanges } from '../../ui/Changes';
import { length } from '../../units';
import { overridable, settings, show, textsOf, type Policy } from './settings';

const ringsInWords = (rings: number[] = []) => rings.map(length.show).join(', ');

/** Which SOS an override is for. */
export const scopeOf = ({ area, trade }: Schemas['Override'], tradeName: TradeName) =>
  `${area ?? t.common.allAreas} · ${trade ? tradeName(trade) : t.common.allTrades}`;

function overrideInWords(override: Schemas['Override'], tradeName: TradeName) {
  const parts = overridable.flatMap((name) =>
    override[name] === undefined ? [] : `${textsOf[name].label} ${show(name, override[name])}`,
  );
  if (override.rings_m) parts.unshift(`${t.policy.rings.title} ${ringsInWords(override.rings_m)}`);
  return `${scopeOf(override, tradeName)} (${parts.join(', ')})`;
}

/** Each setting's label and value. An old row of the audit log lacks the settings that were added since. */
function inWords(policy: Partial<Policy>, tradeName: TradeName) {
  const { area } = policy;
  const words = new Map([
    [t.policy.trades.title, policy.trades?.map(tradeName).join(', ')],
    [t.policy.rings.title, ringsInWords(policy.rings_m)],
    [t.policy.overrides.title, policy.overrides?.map((override) => overrideInWords(override, tradeName)).join('; ')],
    [t.policy.region.label, policy.phone_region],
    [t.policy.wording.service_name, policy.service_name],
    [t.policy.wording.service_phone, policy.service_phone],
    [t.policy.wording.locale, policy.locale],
    [t.policy.circle.title, area ? t.policy.circle.around(length.show(area.radius_m), writePoint(area)) : ''],
  ]);
  for (const name of settings) words.set(textsOf[name].label, show(name, policy[name]));
  for (const [trade, labels] of Object.entries(policy.trade_labels ?? {})) {
    for (const [tag, label] of Object.entries(labels)) words.set(t.policy.trades.labelOf(trade, tag), label);
  }
  return words;
}

export function policyChanges(before: Partial<Policy>, after: Partial<Policy>, tradeName: TradeName) {
  const [was, is] = [inWords(before, tradeName), inWords(after, tradeName)];
  const labels = [...new Set([...was.keys(), ...is.keys()])];
  return realChanges(labels.map((label) => ({ label, was: was.get(label) ?? '', is: is.get(label) ?? '' })));
}
