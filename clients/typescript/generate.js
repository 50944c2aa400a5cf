// Writes src/schema.ts. On its own, openapi-typescript types a field with an x-extensible-enum as any string.
// The dashboard is another package, and has a copy of the mend in clients/dashboard/tools/describe.js.
import { writeFileSync } from 'node:fs';
import openapiTS, { astToString, NULL, tsLiteral, tsUnion } from 'openapi-typescript';

function transform(schema) {
  const values = schema['x-extensible-enum'];
  if (!values || schema['x-other-values']) return undefined;
  return tsUnion([...values.map(tsLiteral), ...(schema.type.includes('null') ? [NULL] : [])]);
}

const types = await openapiTS(new URL('../../openapi.yaml', import.meta.url), { transform, defaultNonNullable: false });
writeFileSync(new URL('src/schema.ts', import.meta.url), astToString(types));
