import type { Feature, FeatureCollection } from 'geojson';
import type { Point } from '../../api/types';
import { settings } from '../../settings';

export interface Match extends Point {
  label: string;
}

const mostMatches = 6;

/** Asks the operator's address search, which answers with GeoJSON points. */
export async function findAddress(address: string): Promise<Match[]> {
  const response = await fetch(settings.geocoder.replace('{q}', encodeURIComponent(address)), {
    signal: AbortSignal.timeout(8000),
    // Such services ask to know the site, and the page's own policy sends no referrer.
    referrerPolicy: 'strict-origin',
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  const { features } = (await response.json()) as FeatureCollection;
  return features.flatMap(matchOf).slice(0, mostMatches);
}

function matchOf(feature: Feature): Match[] {
  const [lng, lat] = feature.geometry?.type === 'Point' ? feature.geometry.coordinates : [];
  if (typeof lat !== 'number' || typeof lng !== 'number') return [];
  return [{ lat, lng, label: labelOf({ ...feature, ...feature.properties }) || `${lat}, ${lng}` }];
}

/** Services agree on the geometry, but each has its own name for the address, or gives it in parts. */
function labelOf(properties: Record<string, unknown>) {
  const texts = (...names: string[]) =>
    names.map((name) => properties[name]).filter((value) => typeof value === 'string');
  const [whole] = texts('label', 'display_name', 'formatted', 'full_address', 'place_name');
  const parts = [...texts('name'), texts('street', 'housenumber').join(' '), ...texts('city')];
  return whole ?? [...new Set(parts)].filter(Boolean).join(', ');
}
