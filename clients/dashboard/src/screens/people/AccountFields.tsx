import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { TextField } from '../../ui/fields';
import type { Form } from '../../ui/form';
import type { Role } from './account';

export interface AccountValues {
  subject: string;
  name: string;
  phone: string;
  role: Role;
  trades: string[];
}

interface Props {
  form: Form<AccountValues>;
  roles: Role[];
  /** Trades to offer beside the policy's, since a person keeps one that it has dropped. */
  held?: string[];
}

export function AccountFields({ form, roles, held = [] }: Props) {
  const { config, tradeName } = useDesk();
  const { values, set } = form;
  const { fields } = t.people;

  function toggle(trade: string) {
    const others = values.trades.filter((other) => other !== trade);
    set({ trades: values.trades.includes(trade) ? others : [...others, trade].sort() });
  }

  return (
    <>
      <div class="fields flush">
        <TextField form={form} name="name" label={fields.name} />
        <TextField form={form} name="phone" label={fields.phone} inputMode="tel" />
      </div>
      <fieldset>
        <legend>{fields.role}</legend>
        {roles.map((role) => (
          <label key={role} class="option">
            <input
              type="radio"
              name="role"
              value={role}
              checked={role === values.role}
              onChange={() => set({ role })}
            />
            <span>
              {t.people.roles[role].name}
              <small>{t.people.roles[role].meaning}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {values.role === 'professional' && (
        <fieldset class="checklist">
          <legend>{fields.trades}</legend>
          {[...new Set([...config.trades, ...held, ...values.trades])].map((trade) => (
            <label key={trade} class="option">
              <input
                type="checkbox"
                value={trade}
                checked={values.trades.includes(trade)}
                onChange={() => toggle(trade)}
              />
              {tradeName(trade)}
            </label>
          ))}
          {values.trades.length === 0 && <small>{t.people.noTrades}</small>}
        </fieldset>
      )}
    </>
  );
}
