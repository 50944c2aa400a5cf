import { api, body } from '../../api/client';
import { ifFound } from '../../api/failure';
import { number } from '../../format';
import { t } from '../../texts';
import type { Circle } from '../../ui/circle';

/** An area as the editor needs it. One that does not exist has version 0, as the API's writes take it. */
export interface StoredArea {
  name: string;
  version: number;
  size_km2: number;
  /** Its shape, unless that came from a file. */
  circle?: Circle;
}

export const noArea = (name: string): StoredArea => ({ name, version: 0, size_km2: 0 });

export function storedOf({ name, version, size_km2, shape }: StoredArea & { shape: object }): StoredArea {
  // A GeoJSON Point may have a radius_m too.
  return { name, version, size_km2, circle: 'radius_m' in shape && !('type' in shape) ? (shape as Circle) : undefined };
}

/** The gateway decodes a path before it reads it, and a browser takes dots for steps. */
export const fitsAPath = (name: string) => !/[/?#%]|^\.\.?$/.test(name);

/** How a call names an area. One from an earlier release may have a name that no path can carry. */
export const paramsFor = (name: string, version?: number) =>
  fitsAPath(name)
    ? { path: { name }, query: { version } }
    : { path: { name: '-' }, query: { full_name: name, version } };

export async function loadArea(name: string) {
  const area = await ifFound(body(api.GET('/v1/admin/areas/{name}', { params: paramsFor(name) })));
  return area ? storedOf(area) : noArea(name);
}

export const sizeOf = (km2: number) => `${number(km2, km2 < 10 ? 2 : 0)} km²`;

export const areaChanges = (seen: StoredArea, latest: StoredArea) => [
  latest.version === 0 ? t.areas.deletedMeanwhile : t.areas.redrawn(sizeOf(seen.size_km2), sizeOf(latest.size_km2)),
];
