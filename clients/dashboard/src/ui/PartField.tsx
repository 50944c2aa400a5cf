import { Field } from './fields';
import type { Errors } from './form';

interface Props {
  /** Such as "rings_m[2]" or "area.centre". */
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  errors: Errors;
  value: string;
  onInput: (text: string) => void;
}

/** A text field for a part of one of a form's values. */
export function PartField({ name, label, hint, errors, onInput, ...shown }: Props) {
  return (
    <Field name={name} label={label} hint={hint} error={errors[name]}>
      {(input) => (
        <input
          type="text"
          autocomplete="off"
          {...input}
          {...shown}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
