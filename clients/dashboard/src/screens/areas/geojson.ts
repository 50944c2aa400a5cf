import type { MultiPolygon, Position } from 'geojson';

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function isOnEarth(position: unknown): position is Position {
  const [lng, lat] = listOf(position);
  return typeof lng === 'number' && typeof lat === 'number' && Math.abs(lng) <= 180 && Math.abs(lat) <= 90;
}

const isRing = (ring: unknown) => listOf(ring).length > 0 && listOf(ring).every(isOnEarth);

const isPolygon = (rings: unknown): rings is Position[][] => listOf(rings).length > 0 && listOf(rings).every(isRing);

function polygonsIn(node: unknown): unknown[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, coordinates, geometry, features, geometries } = node as Record<string, unknown>;
  if (type === 'Polygon') return [coordinates];
  if (type === 'MultiPolygon') return listOf(coordinates);
  return [geometry, ...listOf(features), ...listOf(geometries)].flatMap(polygonsIn);
}

/** What of a file can be drawn, if anything. Whether it will do as an area is for the API to say. */
export function drawable(shape: unknown): MultiPolygon | undefined {
  const coordinates = polygonsIn(shape).filter(isPolygon);
  return coordinates.length > 0 ? { type: 'MultiPolygon', coordinates } : undefined;
}
