import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const databaseClients = ['postgres', '@prisma/*', '**/generated/*'];

/** Forbids a layer to import the layers above it, and any further patterns. */
function layer(name, above, patterns = []) {
  const upward = [
    ...above.map((folder) => `../**/${folder}/**`),
    ...(above.includes('cli') ? ['../**/app.js'] : []),
  ];
  const group = [...upward, ...patterns];
  const message = 'Imports point one way: http, cli → graphql → features → compute → engine.';
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'src/platform/database/generated', 'admin/generated'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', WebAssembly: 'readonly' },
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['admin/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['../**/src/**'], message: 'The console uses the public API alone.' }] },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: "Users' text stays text." },
      ],
    },
  },
  layer('http', [], ['../**/cli/**', ...databaseClients]),
  layer('cli', [], databaseClients),
  layer('graphql', ['http', 'cli'], databaseClients),
  layer('features', ['http', 'cli', 'graphql']),
  layer('compute', ['http', 'cli', 'graphql', 'features'], databaseClients),
  layer('platform', ['http', 'cli', 'graphql', 'features', 'compute', 'engine']),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^[^.]|/(http|cli|graphql|features|compute|platform)/',
              message: 'The engine imports only itself.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'process', 'performance', 'setTimeout', 'Promise'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['src/{features,graphql,http,cli,compute}/**'],
    ignores: ['src/features/**/*Store.ts', 'src/features/**/store/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^(prisma|sql)$/], ObjectPattern > Property[key.name=/^(prisma|sql)$/]',
          message: 'Only stores and platform touch the database.',
        },
      ],
    },
  },
);
