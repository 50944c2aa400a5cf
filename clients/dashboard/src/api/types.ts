import type { components } from './generated/schema';

/** Every schema of openapi.yaml, by name. */
export type Schemas = components['schemas'];

export type SOS = Schemas['SOS'];
export type Account = Schemas['Account'];
export type Board = Schemas['Board'];
export type Config = Schemas['Config'];
export type Area = Schemas['ListedArea'];

export interface Point {
  lat: number;
  lng: number;
}
