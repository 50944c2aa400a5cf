import { api, body } from '../../api/client';
import type { Failure } from '../../api/failure';
import { go } from '../../shell/router';
import { t } from '../../texts';
import { FormView, TextField } from '../../ui/fields';
import { useForm, type Errors } from '../../ui/form';
import { Card, Heading } from '../../ui/layout';
import { toast } from '../../ui/toast';
import { roles } from './account';
import { AccountFields, type AccountValues } from './AccountFields';

const words = t.people.add;

const blank: AccountValues = { subject: '', name: '', phone: '', role: 'professional', trades: [] };

/** An import of one. Its version says that there was no such account, so it changes none that exists. */
async function save(values: AccountValues) {
  const { name, phone, role, subject } = values;
  const item = { subject, name, phone, role, trades: role === 'professional' ? values.trades : [], version: 0 };
  const { created } = await body(api.POST('/v1/admin/accounts/import', { body: { items: [item] } }));
  toast(created > 0 ? words.done : words.alreadyThere);
  return values;
}

function errorsOf({ code, fields }: Failure): Errors {
  if (code === 'changed') return { subject: words.exists };
  return Object.fromEntries(Object.entries(fields).map(([name, message]) => [name.replace('items[0].', ''), message]));
}

export function AddPerson() {
  const form = useForm({
    name: 'new person',
    record: blank,
    toValues: (values) => values,
    check: ({ subject }) => ({ subject: subject.trim() ? undefined : t.fields.required }),
    save,
    onSaved: ({ subject }) => go('people', { q: subject.trim() }),
    errorsOf,
  });
  return (
    <>
      <Heading title={words.title} />
      <Card look="padded narrow">
        <FormView form={form} verb={words.verb}>
          <TextField form={form} name="subject" label={t.people.fields.subject} hint={words.subjectHint} />
          <AccountFields form={form} roles={roles.filter((role) => role !== 'admin')} />
        </FormView>
      </Card>
    </>
  );
}
