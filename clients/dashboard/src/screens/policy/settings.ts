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

const { search, jobs, promise, waking, limits, retention } = t.policy.settings;

export const textsOf = { ...search, ...jobs, ...promise, ...waking, ...limits, ...retention } satisfies Record<
  Setting,
  unknown
>;

export const settingsIn = (group: Partial<typeof textsOf>) => Object.keys(group) as Setting[];

export const settings = settingsIn(textsOf);

/** Those that an override may set, beside the radii. */
export const overridable = settings.filter((name): name is Overridable => name in OverrideChange);

/** The fields of an override that are chosen from a list: those that say which SOS it matches, and those that it sets. */
export const matchers = ['area', 'trade', 'partner_id', 'if_priority'] as const;
export const choices = ['priority', 'offer_order'] as const;

export type Chosen = (typeof matchers)[number] | (typeof choices)[number];

/** The fields of an override that the form does not have, such as those of a later release. */
export function unknownIn(override: Schemas['Override']): Record<string, unknown> {
  const known: string[] = [...matchers, ...choices, ...overridable, 'rings_m', 'on_call'];
  return Object.fromEntries(Object.entries(override).filter(([name]) => !known.includes(name)));
}

/** The API names a setting after its unit. */
export function unitOf(name: Setting) {
  if (name.endsWith('_seconds')) return duration;
  return name.endsWith('_m') ? length : count;
}

/** A setting's value as a person writes it, or "" if it has none. */
export const show = (name: Setting, value?: number) => (value === undefined ? '' : unitOf(name).show(value));
