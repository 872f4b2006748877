import { expect, test } from '@jest/globals'
import { EXCERPT_BYTES } from '../../src/secrets/excerpts.ts'
import { findSecrets } from '../../src/secrets/find.ts'
import { samplesFrom, SURROUNDINGS } from './samples.ts'

const note = (text: string) => ({ name: 'a.md', content: Buffer.from(text) })
const KINDS = Object.keys(samplesFrom(1))

/** The text at each of several distances before the end of a large note's first excerpt. */
const acrossTheEdge = (text: string) =>
  [0, 1, 2, 3, 7, 12, 25, text.length - 1, text.length].map((distance) => {
    const before = Buffer.alloc(EXCERPT_BYTES - distance - 1, 'あ ')
    return { name: 'a.md', content: Buffer.concat([before, Buffer.from(` ${text} and more.`)]) }
  })

test.each(KINDS)('a random %s is found in every surrounding', async (kind) => {
  const make = samplesFrom(1)[kind]!
  const notes = SURROUNDINGS.flatMap((surround) => [1, 2, 3].map(() => note(surround(make()))))
  const hits = await findSecrets(notes, [])
  expect(notes.filter((file) => !hits.has(file)).map(({ content }) => content.toString())).toEqual([])
})

test('no kind of secret is missed at the edge of an excerpt', async () => {
  const known = `${'long '.repeat(5000)}Zk39dLq0vTx7`
  const notes = [...Object.values(samplesFrom(2)).map((make) => make()), known].flatMap(acrossTheEdge)
  expect((await findSecrets(notes, [known])).size).toBe(notes.length)
})

test.each([
  'AKIAIOSFODNN7EXAMPLE',
  'postgres://app:my_p@ssword@db/app',
  'docker://node:22-alpine@sha256:0f3c',
])('the edge of an excerpt does not turn %s into a secret', async (example) => {
  const notes = Array.from({ length: 40 }, (_, shift) =>
    note(' '.repeat(shift) + `${example} `.repeat((2.2 * EXCERPT_BYTES) / example.length)),
  )
  expect((await findSecrets(notes.slice(0, example.length), [])).size).toBe(0)
})

test('key files are recognised by their name and structure', async () => {
  const files = Object.entries({
    'account.json': JSON.stringify({ private_key_id: '1', private_key: '-----BEGIN PRIVATE KEY' }),
    '.npmrc': `//npm.acme.io/:_authToken=${'Zk39dLq0vTx7'}`,
  }).map(([name, text]) => ({ name, content: Buffer.from(text) }))
  expect([...(await findSecrets(files, [])).values()].map(({ kind }) => kind)).toEqual([
    'matches the secretlint rule gcp',
    'matches the secretlint rule npm',
  ])
})
