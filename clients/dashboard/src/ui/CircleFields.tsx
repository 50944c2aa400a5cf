import { t } from '../texts';
import type { CircleValues } from './circle';
import type { Errors } from './form';
import { PartField } from './PartField';

interface Props {
  name: string;
  circle: CircleValues;
  errors: Errors;
  onChange: (circle: CircleValues) => void;
}

const parts = ['centre', 'radius_m'] as const;

export function CircleFields({ name, circle, errors, onChange }: Props) {
  return (
    <>
      {parts.map((part) => (
        <PartField
          key={part}
          name={`${name}.${part}`}
          label={t.areas.circle[part]}
          errors={errors}
          value={circle[part]}
          onInput={(text) => onChange({ ...circle, [part]: text })}
        />
      ))}
    </>
  );
}
