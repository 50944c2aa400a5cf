import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawable } from './geojson';

const triangle = JSON.parse('[[[9, 45], [10, 45], [9, 46], [9, 45]]]') as number[][][];

void test('the polygons of a collection are drawn, and its markers are not', () => {
  const geometries = [
    { type: 'Point', coordinates: [9, 45] },
    { type: 'Polygon', coordinates: triangle },
    { type: 'MultiPolygon', coordinates: [triangle] },
    null,
  ];
  const file = { type: 'FeatureCollection', features: geometries.map((geometry) => ({ type: 'Feature', geometry })) };
  assert.deepEqual(drawable(file)?.coordinates, [triangle, triangle]);
});

void test('what is no polygon in degrees never reaches the map', () => {
  for (const coordinates of [undefined, 'x', [], [[]], [[[500_000, 5_000_000]]], [[['9', '45']]], [[9, 45]]]) {
    assert.equal(drawable({ type: 'Polygon', coordinates }), undefined);
  }
  assert.equal(drawable(null), undefined);
});
