import { PolicyChange } from '../../api/generated/bounds';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { Field, optionsOf, TypedField, type Options } from '../../ui/fields';
import type { Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { RingFields } from './RingFields';
import { overridable, textsOf } from './settings';
import { overrideValues, type OverrideValues, type Values } from './values';

const words = t.policy.overrides;

export function OverridesCard({ form }: { form: Form<Values> }) {
  const { overrides } = form.values;
  return (
    <Card title={words.title} look="wide">
      {overrides.map((override, index) => (
        <Override key={index} form={form} index={index} override={override} />
      ))}
      <div class="row action-row">
        <small>{words.hint}</small>
        <Button
          disabled={overrides.length >= PolicyChange.overrides.maxItems}
          onClick={() => form.set({ overrides: [...overrides, overrideValues({})] })}
        >
          {words.add}
        </Button>
      </div>
    </Card>
  );
}

function Override({ form, index, override }: { form: Form<Values>; index: number; override: OverrideValues }) {
  const { areas, tradeName } = useDesk();
  const { overrides, trades } = form.values;
  const field = `overrides[${index}]`;
  const set = (changes: Partial<OverrideValues>) =>
    form.set({ overrides: overrides.with(index, { ...override, ...changes }) });
  const moveUp = () => form.set({ overrides: overrides.toSpliced(index, 1).toSpliced(index - 1, 0, override) });

  function choice(name: 'area' | 'trade', all: string, known: Options) {
    const value = override[name];
    const isKnown = !value || known.some(([option]) => option === value);
    return (
      <Field name={`${field}.${name}`} label={t.common[name]} error={form.errors[`${field}.${name}`]}>
        {(input) => (
          <select {...input} value={value} onChange={(event) => set({ [name]: event.currentTarget.value })}>
            {optionsOf([['', all], ...known, ...(isKnown ? [] : [[value, value] as const])])}
          </select>
        )}
      </Field>
    );
  }

  const areaOptions: Options = areas.map(({ name }) => [name, name]);
  const tradeOptions: Options = trades.map((trade) => [trade, tradeName(trade)]);
  return (
    <div class="override" role="group" aria-label={words.numbered(index + 1)}>
      <div class="actions">
        <strong>{words.numbered(index + 1)}</strong>
        {index > 0 && (
          <Button look="quiet" onClick={moveUp}>
            {words.moveUp}
          </Button>
        )}
        <Button look="quiet" onClick={() => form.set({ overrides: overrides.toSpliced(index, 1) })}>
          {t.change.remove}
        </Button>
      </div>
      <div class="fields">
        {choice('area', t.common.allAreas, areaOptions)}
        {choice('trade', t.common.allTrades, tradeOptions)}
        {overridable.map((name) => (
          <TypedField
            key={name}
            name={`${field}.${name}`}
            label={textsOf[name].label}
            placeholder={form.values[name]}
            errors={form.errors}
            value={override[name]}
            onInput={(text) => set({ [name]: text })}
          />
        ))}
        <RingFields
          name={`${field}.rings_m`}
          hint={words.ringsHint}
          rings={override.rings_m}
          errors={form.errors}
          onChange={(rings_m) => set({ rings_m })}
        />
      </div>
    </div>
  );
}
