import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../texts';
import { Button } from './buttons';
import type { Errors, Form } from './form';
import { Warning } from './layout';

interface Labelled {
  label: string;
  hint?: ComponentChildren;
}

/** What ties an input to its label and its message. */
interface InputProps {
  id: string;
  name: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export interface FieldProps extends Labelled {
  name: string;
  error?: string;
}

type WithInput = FieldProps & { children: (input: InputProps) => ComponentChildren };

/** A label, any input, and below it a hint or what is wrong. */
export function Field({ name, label, hint, error, children }: WithInput) {
  const id = `field-${name}-${useId()}`;
  return (
    <div class="field" data-field={name}>
      <label for={id}>{label}</label>
      {children({ id, name, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` })}
      <small id={`${id}-note`} class={error && 'error'}>
        {error ?? hint}
      </small>
    </div>
  );
}

interface TypedProps extends Labelled {
  name: string;
  errors: Errors;
  /** Without it, as in a question, the input keeps its own text. */
  value?: string;
  defaultValue?: string;
  onInput?: (text: string) => void;
  /** With it, the field takes several lines. */
  rows?: number;
  dir?: 'auto';
  inputMode?: 'tel' | 'url';
  placeholder?: string;
  required?: boolean;
}

/** A field for any text. Its name may be that of a part of a form's value, such as "rings_m[2]" or "area.centre". */
export function TypedField({ name, label, hint, errors, rows, onInput, ...rest }: TypedProps) {
  const typing = {
    ...rest,
    onInput: (event: { currentTarget: { value: string } }) => onInput?.(event.currentTarget.value),
  };
  return (
    <Field name={name} label={label} hint={hint} error={errors[name]}>
      {(input) =>
        rows ? (
          <textarea rows={rows} {...input} {...typing} />
        ) : (
          <input type="text" autocomplete="off" {...input} {...typing} />
        )
      }
    </Field>
  );
}

/** The names of a form's values that are strings. */
type TextName<V> = { [K in keyof V]: V[K] extends string ? K : never }[keyof V] & string;

interface BoundProps<V> extends Labelled {
  form: Form<V>;
  name: TextName<V>;
}

export function TextField<V>({ form, name, ...rest }: BoundProps<V> & Pick<TypedProps, 'rows' | 'inputMode'>) {
  const value = form.values[name] as string;
  const set = (text: string) => form.set({ [name]: text } as Partial<V>);
  return <TypedField {...rest} name={name} dir="auto" errors={form.errors} value={value} onInput={set} />;
}

/** Pairs of a value and its label. */
export type Options = (readonly [value: string, label: string])[];

export const optionsOf = (options: Options) =>
  options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function SelectField<V>({ form, name, label, hint, options }: BoundProps<V> & { options: Options }) {
  return (
    <Field name={name} label={label} hint={hint} error={form.errors[name]}>
      {(input) => (
        <select
          {...input}
          value={form.values[name] as string}
          onChange={(event) => form.set({ [name]: event.currentTarget.value } as Partial<V>)}
        >
          {optionsOf(options)}
        </select>
      )}
    </Field>
  );
}

interface FormProps<V> {
  form: Form<V>;
  /** The label of the button that saves. */
  verb: string;
  children: ComponentChildren;
}

/** Fields, then why they were not saved, then the buttons. A complaint about no field on the page is listed. */
export function FormView<V>({ form, verb, children }: FormProps<V>) {
  const element = useRef<HTMLFormElement>(null);
  const [unplaced, setUnplaced] = useState<string[]>([]);
  const [submissions, setSubmissions] = useState(0);
  const hasTypedSince = useRef(false);

  useLayoutEffect(() => {
    const isPlaced = (name: string) => element.current?.querySelector(`[data-field="${CSS.escape(name)}"]`);
    setUnplaced(
      Object.entries(form.errors).flatMap(([name, message]) =>
        message && !isPlaced(name) ? t.fields.notOnThePage(name, message) : [],
      ),
    );
  }, [form.errors]);

  // Someone who has gone on typing keeps the focus, or the rest would land in the field at fault.
  useLayoutEffect(() => {
    if (!hasTypedSince.current) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [submissions]);

  // A form can be saved from anywhere in its length, and says at its foot why it was not.
  useLayoutEffect(() => {
    if (form.problem) element.current?.querySelector('.problem')?.scrollIntoView({ block: 'center' });
  }, [form.problem]);

  async function submit(event: Event) {
    event.preventDefault();
    hasTypedSince.current = false;
    await form.submit();
    setSubmissions((count) => count + 1);
  }

  return (
    <form
      ref={element}
      class="stack"
      noValidate
      onInput={() => (hasTypedSince.current = true)}
      onSubmit={(event) => void submit(event)}
    >
      {children}
      {form.problem && (
        <div class="problem">
          <Warning list={form.problem.list}>{form.problem.message}</Warning>
        </div>
      )}
      {Object.values(form.errors).some(Boolean) && <Warning list={unplaced}>{t.failures.codes.invalid}</Warning>}
      <div class="actions form-actions">
        <Button look="primary" busy={form.busy}>
          {verb}
        </Button>
        {form.isDirty && (
          <Button disabled={form.busy} onClick={form.discard}>
            {t.form.discard}
          </Button>
        )}
      </div>
    </form>
  );
}
