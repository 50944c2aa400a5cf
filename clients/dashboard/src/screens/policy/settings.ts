// The policy's settings that are one whole number each. The API's schema says which there are and their bounds,
// and the texts say where each stands in the form. A setting that has no texts fails to compile.
import { OverrideChange } from '../../api/generated/bounds';
import type { Schemas } from '../../api/types';
import { t } from '../../texts';
import { count, duration, length } from '../../units';

export type Policy = Schemas['Policy'];

export type Setting = Exclude<
  { [Name in keyof Policy]: Policy[Name] extends number ? Name : never }[keyof Policy],
  'version'
>;

export type Overridable = Setting & keyof Schemas['Override'];

const { search, jobs, limits, retention } = t.policy.settings;

export const textsOf = { ...search, ...jobs, ...limits, ...retention } satisfies Record<Setting, unknown>;

export const settingsIn = (group: Partial<typeof textsOf>) => Object.keys(group) as Setting[];

export const settings = settingsIn(textsOf);

/** Those that an override may set, beside the radii. */
export const overridable = settings.filter((name): name is Overridable => name in OverrideChange);

/** The API names a setting after its unit. */
export function unitOf(name: Setting) {
  if (name.endsWith('_seconds')) return duration;
  return name.endsWith('_m') ? length : count;
}

/** A setting's value as a person writes it, or "" if it has none. */
export const show = (name: Setting, value?: number) => (value === undefined ? '' : unitOf(name).show(value));
