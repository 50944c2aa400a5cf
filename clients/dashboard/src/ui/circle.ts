// A circle as a form holds it, and back.
import { AreaChange } from '../api/generated/bounds';
import type { Schemas } from '../api/types';
import { readPoint, writePoint } from '../coordinates';
import { t } from '../texts';
import { length } from '../units';
import type { Reader } from './reader';

export type Circle = NonNullable<Schemas['Area']>;

export type CircleValues = Record<'centre' | 'radius_m', string>;

export const circleValues = (circle?: Circle | null): CircleValues => ({
  centre: circle ? writePoint(circle) : '',
  radius_m: circle ? length.show(circle.radius_m) : '',
});

export const isBlank = (values: CircleValues) => Object.values(values).every((text) => !text.trim());

/** A part that is at fault is NaN. */
export function readCircle(reader: Reader, field: string, values: CircleValues): Circle {
  const radius_m = reader.read(`${field}.radius_m`, values.radius_m, length, AreaChange.radius_m);
  const centre = readPoint(values.centre);
  if (typeof centre !== 'string') return { ...centre, radius_m };
  reader.errors[`${field}.centre`] = centre === 'empty' ? t.fields.required : t.place.faults[centre];
  return { lat: NaN, lng: NaN, radius_m };
}
