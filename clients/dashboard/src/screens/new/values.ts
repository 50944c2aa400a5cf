// What the inputs hold while a call is taken or an SOS is edited.
import type { Failure } from '../../api/failure';
import type { SOS } from '../../api/types';
import { pointOf, readPoint, writePoint } from '../../coordinates';
import { t } from '../../texts';
import type { Errors } from '../../ui/form';

export interface CallValues {
  phone: string;
  name: string;
  locale: string;
  trade: string;
  address: string;
  position: string;
  description: string;
  reference: string;
}

export function valuesOf(sos?: SOS): CallValues {
  const point = sos && pointOf(sos);
  return {
    phone: sos?.customer.phone ?? '',
    name: sos?.customer.name ?? '',
    locale: sos?.customer.locale ?? '',
    trade: sos?.trade ?? '',
    address: sos?.address ?? '',
    position: point ? writePoint(point) : '',
    description: sos?.description ?? '',
    reference: sos?.reference ?? '',
  };
}

export function typedPoint(position: string) {
  const point = readPoint(position);
  return typeof point === 'string' ? undefined : point;
}

export function positionFault(position: string) {
  const point = readPoint(position);
  return typeof point === 'string' ? t.place.faults[point] : undefined;
}

/** Puts the API's complaints beside the inputs that they are about. */
export function errorsOf(failure: Failure): Errors {
  if (failure.code === 'outside_area') return { position: failure.message };
  const inputOf = (field: string) => (field === 'lat' || field === 'lng' ? 'position' : field.replace('contact.', ''));
  return Object.fromEntries(Object.entries(failure.fields).map(([field, message]) => [inputOf(field), message]));
}
