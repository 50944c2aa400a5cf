import { PolicyChange } from '../../api/generated/bounds';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { Field, optionsOf, TypedField, type Options } from '../../ui/fields';
import type { Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { unknownInWords } from './describe';
import type { Naming } from './naming';
import { OnCallFields } from './OnCallFields';
import { RingFields } from './RingFields';
import { overridable, textsOf, type Chosen } from './settings';
import { overrideValues, type OverrideValues, type Values } from './values';

const words = t.policy.overrides;

interface Props {
  form: Form<Values>;
  naming: Naming;
}

export function OverridesCard({ form, naming }: Props) {
  const { overrides } = form.values;
  return (
    <Card title={words.title} look="wide">
      {overrides.map((override, index) => (
        <Override key={index} form={form} naming={naming} index={index} override={override} />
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

function Override({ form, naming, index, override }: Props & { index: number; override: OverrideValues }) {
  const { areas } = useDesk();
  const { overrides, trades } = form.values;
  const field = `overrides[${index}]`;
  const set = (changes: Partial<OverrideValues>) =>
    form.set({ overrides: overrides.with(index, { ...override, ...changes }) });
  const moveUp = () => form.set({ overrides: overrides.toSpliced(index, 1).toSpliced(index - 1, 0, override) });

  function choice(name: Chosen, texts: { label: string; hint?: string; empty: string }, known: Options) {
    const value = override[name];
    const isKnown = !value || known.some(([option]) => option === value);
    const unlisted = name === 'partner_id' ? naming.partnerName(value) : value;
    return (
      <Field name={`${field}.${name}`} label={texts.label} hint={texts.hint} error={form.errors[`${field}.${name}`]}>
        {(input) => (
          <select {...input} value={value} onChange={(event) => set({ [name]: event.currentTarget.value })}>
            {optionsOf([['', texts.empty], ...known, ...(isKnown ? [] : [[value, unlisted] as const])])}
          </select>
        )}
      </Field>
    );
  }

  const areaOptions: Options = areas.map(({ name }) => [name, name]);
  const tradeOptions: Options = trades.map((trade) => [trade, naming.tradeName(trade)]);
  const partnerOptions: Options = (naming.partnerIds ?? []).map((id) => [id, naming.partnerName(id)]);
  const priorityOptions = Object.entries(t.sos.priorities);
  const unknown = unknownInWords(override.unknown);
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
        {choice('area', { label: t.common.area, empty: t.common.allAreas }, areaOptions)}
        {choice('trade', { label: t.common.trade, empty: t.common.allTrades }, tradeOptions)}
        {choice('partner_id', words.partner_id, partnerOptions)}
        {choice('if_priority', words.if_priority, priorityOptions)}
      </div>
      <div class="fields">
        {choice('priority', words.priority, priorityOptions)}
        {choice(
          'offer_order',
          { label: t.policy.order.label, ...words.offer_order },
          Object.entries(t.policy.order.names),
        )}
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
        <OnCallFields
          name={`${field}.on_call`}
          ids={override.on_call}
          naming={naming}
          error={form.errors[`${field}.on_call`]}
          isOverride
          onChange={(on_call) => set({ on_call })}
        />
        <RingFields
          name={`${field}.rings_m`}
          hint={words.ringsHint}
          rings={override.rings_m}
          errors={form.errors}
          onChange={(rings_m) => set({ rings_m })}
        />
        {unknown.length > 0 && <small class="whole-row">{words.kept(unknown.join(', '))}</small>}
      </div>
    </div>
  );
}
