import { readAccount } from '../../api/calls';
import { body } from '../../api/client';
import type { Account } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { FormView } from '../../ui/fields';
import { useForm } from '../../ui/form';
import { Card, Warning } from '../../ui/layout';
import { isApplicant, roles, tradeList } from './account';
import { AccountFields, type AccountValues } from './AccountFields';
import { ApplicantButtons } from './ApplicantButtons';
import { agreesToRole, changeAccount, describeChanges } from './questions';

const toValues = ({ subject, name, phone, role, trades }: Account): AccountValues => ({
  subject,
  name,
  phone,
  role,
  trades: trades.toSorted(),
});

/** Only a professional's trades are on the screen. Anyone who is given another role loses theirs, or they would apply. */
function tradesToSend({ role, trades }: AccountValues, edits: Partial<AccountValues>) {
  if (role === 'professional') return edits.role || edits.trades ? trades : undefined;
  return edits.role && [];
}

export function PersonForm({ account }: { account: Account }) {
  const desk = useDesk();
  const form = useForm({
    name: `person ${account.id}`,
    record: account,
    toValues,
    version: ({ version }) => version,
    async save(values, { seen, edits }) {
      if (edits.role && !(await agreesToRole(seen, edits.role, desk))) return undefined;
      return body(changeAccount(seen, { ...edits, trades: tradesToSend(values, edits) }));
    },
    done: t.people.saved,
    conflict: {
      reload: () => readAccount(account.id),
      describe: (seen, latest) => describeChanges(seen, latest, desk),
    },
    sets: ['trades'],
  });
  return (
    <>
      {isApplicant(account) && form.values.role === 'customer' && (
        <Warning tone="amber">
          <span>{t.people.appliedFor(tradeList(account.trades, desk.tradeName))}</span>
          <ApplicantButtons account={account} />
        </Warning>
      )}
      <Card title={t.people.edit}>
        <div class="padded">
          <FormView form={form} verb={t.common.save}>
            <AccountFields form={form} roles={roles} held={account.trades} />
          </FormView>
        </div>
      </Card>
    </>
  );
}
