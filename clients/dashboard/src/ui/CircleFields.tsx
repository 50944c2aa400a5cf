import { t } from '../texts';
import type { CircleValues } from './circle';
import { TypedField } from './fields';
import type { Form } from './form';

interface Props<Name extends string> {
  form: Form<Record<NoInfer<Name>, CircleValues>>;
  name: Name;
}

const parts = ['centre', 'radius_m'] as const;

export function CircleFields<Name extends string>({ form, name }: Props<Name>) {
  const circle = form.values[name];
  return parts.map((part) => (
    <TypedField
      key={part}
      name={`${name}.${part}`}
      label={t.areas.circle[part]}
      errors={form.errors}
      value={circle[part]}
      onInput={(text) => form.set({ [name]: { ...circle, [part]: text } } as Record<Name, CircleValues>)}
    />
  ));
}
