// The calls that several screens make.
import { api, body } from './client';
import type { SOS } from './types';

export const readSOS = (id: string): Promise<SOS> => body(api.GET('/v1/sos/{id}', { params: { path: { id } } }));

export const readAccount = (id: string) => body(api.GET('/v1/admin/accounts/{id}', { params: { path: { id } } }));

export const retryDelivery = (id: string) =>
  api.POST('/v1/admin/deliveries/{id}/retry', { params: { path: { id } }, body: {} });
