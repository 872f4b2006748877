import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'

/** A module of src/ imports only from its own folder and those before it, types included. */
const LAYERS = ['platform', 'codex', 'secrets', 'guard', 'memory', 'steps', 'entries']

function importOrder(layer, index) {
  const later = LAYERS.slice(index + 1).join('|')
  const imports =
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'
  const restriction = {
    selector: `:matches(${imports})[source.value=/[.][.]\\u002F(${later})\\u002F/]`,
    message: `${layer}/ may import only from: ${LAYERS.slice(0, index + 1).join(', ')}.`,
  }
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-syntax': ['error', restriction] } }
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
  LAYERS.slice(0, -1).map(importOrder),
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
