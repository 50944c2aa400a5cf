// This is run from the repository's root, so that it covers every script there. The SDK and the app have their own.
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['**/{dist,build,generated,bin,cdk.out,.dibs}/', 'clients/typescript/', 'examples/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { URL: 'readonly', console: 'readonly', process: 'readonly' } } },
  { files: ['local/**/*.js'], languageOptions: { globals: { document: 'readonly', fetch: 'readonly' } } },
  {
    files: ['clients/dashboard/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked, hooks.configs['recommended-latest']],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: fileURLToPath(new URL('.', import.meta.url)) },
    },
  },
);
