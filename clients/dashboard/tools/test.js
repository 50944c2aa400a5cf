// Runs each *.test.ts under Node's test runner, which cannot read TypeScript before version 22.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = 'node_modules/.cache/tests';
rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/**/*.test.ts'],
  outdir,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  metafile: true,
});
const { status } = spawnSync(process.execPath, ['--test', ...Object.keys(metafile.outputs)], { stdio: 'inherit' });
process.exitCode = status ?? 1;
