import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'

/** A module of src/ imports only from its own layer and those before it, types included. */
const LAYERS = [
  'platform',
  'codex',
  'findings',
  'inputs',
  'policy',
  'secrets',
  'keep-alive',
  'home',
  'state',
  'audit',
  'memory',
  'prompt',
  'store',
  'cache',
  'consolidation',
  'report',
  'steps',
]

const SINGLE_FILES = ['findings', 'inputs', 'policy', 'state']

/** An entry point is no layer's to import, so what is allowed is listed rather than what is not. */
function importOrder(layer, index) {
  const earlier = LAYERS.slice(0, index).join('|')
  const rule = (files, forbidden) => ({
    files: [files],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType)[source.value=/${forbidden.replaceAll('/', '\\u002F')}/]`,
          message: `${layer} may import only from: ${LAYERS.slice(0, index + 1).join(', ')}.`,
        },
      ],
    },
  })
  const leaving = (prefix) => `^${prefix}(?!(${earlier})[./])`
  return [
    ...(SINGLE_FILES.includes(layer) ? [rule(`src/${layer}.ts`, leaving('[.]/'))] : []),
    rule(`src/${layer}/*.ts`, leaving('[.][.]/')),
    rule(`src/${layer}/*/*.ts`, leaving('[.][.]/[.][.]/')),
  ]
}

export default defineConfig(
  { ignores: ['dist/', '.tools/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { console: 'readonly', process: 'readonly' } } },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.lint.json' } },
  },
  {
    files: ['src/**', 'script/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  LAYERS.flatMap(importOrder),
  {
    // Tests need no annotations, so parsed files stay untyped there. A forgotten await is still caught.
    files: ['__tests__/**/*.test.ts'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((kind) => [
        `@typescript-eslint/no-unsafe-${kind}`,
        'off',
      ]),
    ),
  },
)
