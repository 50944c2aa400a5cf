// Turns openapi.yaml into TypeScript: the API's types, and the bounds of what it takes.
import openapiTS, { astToString, NULL, tsLiteral, tsUnion } from 'openapi-typescript';
import { parse } from 'yaml';

const banner = '// Generated from openapi.yaml by "make generate". Do not edit.\n';

/**
 * On its own, openapi-typescript types a field with an x-extensible-enum as any string.
 * The SDK is another package, and has a copy in clients/typescript/generate.js.
 */
function transform(schema) {
  const values = schema['x-extensible-enum'];
  if (!values || schema['x-other-values']) return undefined;
  return tsUnion([...values.map(tsLiteral), ...(schema.type.includes('null') ? [NULL] : [])]);
}

export async function types(description) {
  const options = { transform, defaultNonNullable: false };
  return banner + astToString(await openapiTS(description, options));
}

function boundsOfField(field) {
  const { minimum, maximum, maxLength } = field.items ?? field;
  return { minimum, maximum, maxLength, minItems: field.minItems, maxItems: field.maxItems };
}

export function bounds(description) {
  let source = banner;
  for (const [name, schema] of Object.entries(parse(description).components.schemas)) {
    const lines = Object.entries(schema.properties ?? {})
      .map(([key, field]) => `  ${key}: ${JSON.stringify(boundsOfField(field))},\n`)
      .filter((line) => !line.includes('{}'));
    if (lines.length > 0) source += `\nexport const ${name} = {\n${lines.join('')}};\n`;
  }
  return source;
}
