import { useLayoutEffect, useRef } from 'preact/hooks';
import { PolicyChange } from '../../api/generated/bounds';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { TypedField } from '../../ui/fields';
import type { Errors } from '../../ui/form';

interface Props {
  /** The API's name for the list, such as "overrides[0].rings_m". */
  name: string;
  hint: string;
  rings: string[];
  errors: Errors;
  onChange: (rings: string[]) => void;
}

export function RingFields({ name, hint, rings, errors, onChange }: Props) {
  const element = useRef<HTMLFieldSetElement>(null);
  const wasAdded = useRef(false);
  useLayoutEffect(() => {
    if (wasAdded.current) [...element.current!.querySelectorAll('input')].at(-1)?.focus();
    wasAdded.current = false;
  });

  function add() {
    wasAdded.current = true;
    onChange([...rings, '']);
  }

  return (
    <fieldset ref={element} class="whole-row rings">
      <legend>{t.policy.rings.title}</legend>
      <small>{hint}</small>
      <div class="toolbar">
        {rings.map((ring, index) => (
          <TypedField
            key={index}
            name={`${name}[${index}]`}
            label={t.policy.rings.numbered(index + 1)}
            errors={errors}
            value={ring}
            onInput={(text) => onChange(rings.with(index, text))}
          />
        ))}
        <Button disabled={rings.length >= PolicyChange.rings_m.maxItems} onClick={add}>
          {t.policy.rings.add}
        </Button>
      </div>
    </fieldset>
  );
}
