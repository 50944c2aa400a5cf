import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressAfterMatch } from './address';

const label = 'Via Roma 1, Forlì';

void test('a match completes an address that it holds all of', () => {
  for (const typed of ['via roma 1', 'forli, VIA ROMA']) assert.equal(addressAfterMatch(typed, label), label);
});

void test('a match drops no typed word', () => {
  for (const typed of ['Via Roma 1 scala B, citofono Neri', 'Via Roma 18', 'Via Roma 1/F', 'Via Roma 1/1']) {
    assert.equal(addressAfterMatch(typed, label), typed);
  }
});
