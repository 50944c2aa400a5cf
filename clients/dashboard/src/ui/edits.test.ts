import assert from 'node:assert/strict';
import { test } from 'node:test';
import { editsOf, rebase } from './edits';

void test("two people's additions to a set and removals from it all count", () => {
  const base = { trades: ['plumbing', 'hvac', 'painting'] };
  const mine = { trades: ['plumbing', 'painting', 'towing'] };
  const theirs = { trades: ['plumbing', 'hvac', 'glazing'] };
  assert.deepEqual(rebase(mine, base, theirs, ['trades']), { trades: ['plumbing', 'glazing', 'towing'] });
});

void test('an edit wins over theirs, and is no edit once it is what is stored', () => {
  const base = { name: 'Ada', phone: '1' };
  assert.deepEqual(rebase({ name: 'Eva', phone: '2' }, base, { name: 'Ida', phone: '2' }), { name: 'Eva' });
});

void test('typing the old value again is an edit only if another is stored, or may be', () => {
  const old = { wave: '25 s' };
  assert.deepEqual(editsOf(old, old, old, []), {});
  assert.deepEqual(editsOf(old, old, { wave: '40 s' }, []), old);
  assert.deepEqual(editsOf(old, old, old, ['wave']), old);
});
