// How an account is named and described, in lists and in messages.
import type { Account } from '../../api/types';
import { nameOf, shortId, type TradeName } from '../../format';
import { t } from '../../texts';
import { realChanges } from '../../ui/Changes';
import { Badge, type Tone } from '../../ui/layout';

export type Role = Account['role'];

export const roles = Object.keys(t.people.roles) as Role[];

export const isApplicant = (account: Account) =>
  account.role === 'customer' && account.enabled && account.trades.length > 0;

export const titleOf = (account: Account) => (account.erased ? t.common.erased(shortId(account.id)) : nameOf(account));

export const tradeList = (trades: string[], tradeName: TradeName) =>
  trades
    .map(tradeName)
    .sort((a, b) => a.localeCompare(b, t.locale))
    .join(', ');

const roleTones: Record<Role, Tone> = {
  customer: 'grey',
  professional: 'blue',
  partner: 'green',
  dispatcher: 'violet',
  admin: 'violet',
};

export function AccountBadges({ account }: { account: Account }) {
  const { badges } = t.people;
  return (
    <>
      {!account.erased && <Badge tone={roleTones[account.role]}>{t.people.roles[account.role].name}</Badge>}
      {isApplicant(account) && <Badge tone="amber">{badges.applicant}</Badge>}
      {account.erased && <Badge tone="grey">{badges.erased}</Badge>}
      {!account.enabled && <Badge tone="red">{badges.disabled}</Badge>}
      {account.on_duty && !account.job_id && <Badge tone="green">{badges.onDuty}</Badge>}
    </>
  );
}

type Fields = Partial<Pick<Account, 'name' | 'phone' | 'subject' | 'role' | 'enabled' | 'trades'>>;

/** What differs between two states of an account. The audit log and an import know only some of its fields. */
export function accountChanges(before: Fields, after: Fields, tradeName: TradeName) {
  const { fields, badges } = t.people;
  const words: [string, (state: Fields) => string | undefined][] = [
    [fields.name, ({ name }) => name],
    [fields.phone, ({ phone }) => phone],
    [fields.subject, ({ subject }) => subject],
    [fields.role, ({ role }) => role && t.people.roles[role].name],
    [fields.access, ({ enabled }) => (enabled === false ? badges.disabled : badges.enabled)],
    [fields.trades, ({ trades }) => trades && tradeList(trades, tradeName)],
  ];
  return realChanges(words.map(([label, show]) => ({ label, was: show(before) ?? '', is: show(after) ?? '' })));
}
