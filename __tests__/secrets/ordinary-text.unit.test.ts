import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { findSecrets } from '../../src/secrets/find.ts'

const LINES = fs
  .readFileSync('__tests__/secrets/ordinary-lines.txt', 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('# '))
// In parts, so that no scanner flags this file.
const AZURITE_KEY = [
  'Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6',
  'IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==',
].join('')

async function flagged(texts: string[], known: string[] = []) {
  const notes = texts.map((text) => ({ name: 'a.md', content: Buffer.from(text) }))
  return [...(await findSecrets(notes, known)).keys()].map(({ content }) => content.toString())
}

test('ordinary lines from notes are kept', async () => {
  expect(LINES.length).toBeGreaterThanOrEqual(200)
  expect(await flagged(LINES)).toEqual([])
})

test('an ordinary line does not hide a password that follows it', async () => {
  const texts = LINES.map((line) => `${line},redis://:${'Zk39dLq0vTx7'}@cache`)
  expect(await flagged(texts)).toEqual(texts)
})

test('a published key is kept, even as a credential of the job, and a key that differs from it is not', async () => {
  const otherKey = AZURITE_KEY.replace('Cz4', 'Cz5')
  const [published = '', other = ''] = [AZURITE_KEY, otherKey].map((key) => `AccountKey=${key};`)
  expect(await flagged([published, other], [AZURITE_KEY])).toEqual([other])
  expect(await flagged([['sk', 'test', '4eC39HqLyjWDarjtT1zdp7dc'].join('_')])).toEqual([])
})

test.each([
  'test_password',
  'testpassword123',
  'postgres_password',
  'rootpassword',
  'mysecretpassword',
  'password1234',
  'shop_test_password',
  'ci-only-jwt-signing-secret',
  'not-a-real-secret',
  'integration-tests',
  'yourStrong(!)Password',
  'minioadmin123',
])('%s is kept although the job has it as a password', async (password) => {
  expect(await flagged([`The tests log in with ${password}.`], [password])).toEqual([])
})

test.each(['test_Zk39dLq0vTx7', 'walnut-sample-harbor-violet', 'AcmePassword2026!', 'copper_falcon_secret'])(
  '%s is withheld when the job has it as a password',
  async (password) => {
    expect(await flagged([`The tests log in with ${password}.`], [password])).toHaveLength(1)
  },
)

test.each([
  'app:sunshine@db.acme.io',
  'app:sunshine@prod-db',
  'app:Sunshine1@localhost',
  'acme:acme2026@db',
  'app:2026#summer@db.acme.io',
  'app:pass@Word9x@db.acme.io',
  'app:[Zk39dLq0vTx7]@db',
  'app:$Zk39dLq0vTx7@db',
  'app:testZk39dLq0@localhost',
])('the weak or disguised password in %s is withheld', async (rest) => {
  expect(await flagged([`postgres://${rest}/app`])).toHaveLength(1)
})
