import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toCSV } from './csv';

void test('no text becomes a formula', () => {
  for (const text of ['=1+1', '+39', '-2', '@SUM(A1)', ' =1', '\t=1', '\r=1', '=1\n+2', '＝1']) {
    assert.equal(toCSV([[text]], ','), `\ufeff"'${text}"\r\n`);
  }
});

void test('text stays in its cell, and numbers stay numbers', () => {
  assert.equal(toCSV([['a;=1,"b"', 12, null]], ';'), '\ufeff"a;=1,""b""";12;\r\n');
});
