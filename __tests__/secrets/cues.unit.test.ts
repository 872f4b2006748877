// These fail when a new version of secretlint looks for something that the cues would not let it see.
import { expect, test } from '@jest/globals'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import * as fc from 'fast-check'
import fs from 'node:fs'
import { mayHoldToken, mayHoldUrlPassword, SECRETLINT_CUES } from '../../src/secrets/cues.ts'

const PRESET = 'node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js'
const NOT_RUN = [
  // It obeys `secretlint-disable` comments, which the agent could write.
  'filter-comments',
  // url-passwords.ts does the work of these, for every scheme.
  'basicauth',
  'database-connection-string',
]
const PATTERNS_NOT_RUN = [
  'HTML_COMMENT_REGEXP',
  'URL_PATTERN',
  'MONGODB_PATTERN',
  'MYSQL_URI_PATTERN',
  'POSTGRESQL_URI_PATTERN',
  // Off by default, as it also matches the ids of roles and groups.
  'AWSAccessKeyIDPattern',
]

const presetSource = fs.readFileSync(PRESET, 'utf8')
const rulesSource = presetSource.slice(presetSource.indexOf('const BUILTIN_IGNORED ='))
const patterns = [...rulesSource.matchAll(/const (\w+) = \/(.+)\/g[a-z]*;/g)]
  .map(([, name = '', source = '']) => ({ name, source }))
  .filter(({ name }) => !PATTERNS_NOT_RUN.includes(name))

test('every rule of the preset has a cue, or a reason not to run', () => {
  const names = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''))
  expect(names.sort()).toEqual([...Object.keys(SECRETLINT_CUES), ...NOT_RUN].sort())
})

test("the preset's patterns are all accounted for", () => {
  expect(patterns).toHaveLength(32)
  // Both belong to the AWS rule, which the random samples cover.
  expect(rulesSource.match(/new RegExp\(/g)).toHaveLength(2)
})

test.each(patterns)('whatever $name matches has a cue', async ({ source }) => {
  // The generator knows no assertions. Without them a pattern only matches more.
  const widened = source.replace(/\(\?<?!(\\p\{L\}|\\w|\[[^\]]+\])\)|\\b/g, '').replace(/\(\?<\w+>/g, '(')
  const matching = fc.stringMatching(new RegExp(`^(?:${widened})$`))
  await fc.assert(fc.property(matching, mayHoldToken), { seed: 1, numRuns: 40 })
})

test('an ordinary note has no cue, so the scanner is not loaded for it', () => {
  const text =
    'The API token and the secret key are read in src/auth/token.ts. Ask dev@example.com for the password, ' +
    'run `npm_config_loglevel=silent npm test`, and open http://localhost:3000/docs or https://example.com/@team.'
  expect([mayHoldToken(text), mayHoldUrlPassword(text)]).toEqual([false, false])
})
