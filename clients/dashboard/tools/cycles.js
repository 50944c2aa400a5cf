// Fails if a source file imports itself by way of others. An import of a type counts too.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule)
    .map((module) => module?.resolvedFileName)
    .filter((imported) => fileNames.includes(imported));

const visited = new Set();

function visit(file, importers) {
  if (importers.includes(file)) {
    const cycle = [...importers.slice(importers.indexOf(file)), file];
    console.error(`Import cycle: ${cycle.map((path) => relative('.', path)).join(' → ')}`);
    process.exitCode = 1;
  } else if (!visited.has(file)) {
    visited.add(file);
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
  }
}

for (const file of fileNames) visit(file, []);
