import { number } from '../format';
import { t } from '../texts';
import { count, type Unit } from '../units';
import type { Errors } from './form';

interface Bounds {
  minimum: number;
  maximum: number;
}

/** Turns a form's texts into numbers, and collects what is wrong with each field. */
export class Reader {
  readonly errors: Errors = {};

  /** Returns NaN for a field that is at fault. */
  read(field: string, text: string, unit: Unit, { minimum, maximum }: Bounds) {
    const value = unit.read(text);
    const show = unit === count ? number : unit.show;
    if (typeof value === 'string') this.errors[field] = value === 'required' ? t.fields.required : t.units[value];
    else if (value < minimum) this.errors[field] = t.fields.atLeast(show(minimum));
    else if (value > maximum) this.errors[field] = t.fields.atMost(show(maximum));
    else return value;
    return NaN;
  }
}
