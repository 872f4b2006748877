import { expect, test } from '@jest/globals'
import { withheldFinding } from '../../src/memory/withheld.ts'
import { findSecrets } from '../../src/secrets/find.ts'

// Assembled here so that scanners do not flag this file.
const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
const url = (scheme: string, login: string) => `${scheme}://${login}@db.example.com:5432/app`
const file = (name: string, text: string) => ({ name, content: Buffer.from(text) })
const findingsFor = async (text: string, known: string[] = []) =>
  (await findSecrets([file('a.md', `Use ${text} here.`)], known)).size

test('among many notes only those with a secret are named, and a secret name is not', async () => {
  const files = Array.from({ length: 250 }, (_, index) =>
    file(`${index}.md`, index % 149 === 100 ? TOKEN : 'Plain.'),
  )
  const hits = await findSecrets([...files, file(`${TOKEN}.md`, 'Plain.'), file('.npmrc', TOKEN)], [])
  expect([...hits.keys()].map(({ name }) => name).sort()).toEqual([
    '.npmrc',
    '100.md',
    '249.md',
    `${TOKEN}.md`,
  ])
  expect(JSON.stringify([...hits.values()].map(withheldFinding))).not.toContain(TOKEN)
})

test.each([
  ...[
    'changeme',
    'CHANGE_ME',
    'password',
    'mysecretpassword',
    'postgres',
    'shop',
    'shop_password',
    'secret123',
    'hunter2',
    '<password>',
    '${DB_PASSWORD}',
    '$DB_PASSWORD',
    '{{password}}',
    '********',
    'your-password-here',
    '12345678',
  ].map((password) => url('postgres', `shop:${password}`)),
  url('mysql', 'root:example'),
  url('mongodb+srv', 'admin:admin123'),
  url('https', 'user:s3cr3t'),
  `ghp_${'x'.repeat(36)}`,
  `ghp_${'0'.repeat(36)}`,
  `sk-ant-api03-${'x'.repeat(93)}AA`,
  ['ghp', '1234567890abcdefghijklmnopqrstuvwxyz'].join('_'),
  ['ghp', 'your_token_here'.padEnd(36, '_')].join('_'),
  `github_pat_${'X'.repeat(22)}_${'X'.repeat(59)}`,
  `npm_${'X'.repeat(36)}`,
  `sk_test_${'x'.repeat(24)}`,
  `glpat-${'x'.repeat(20)}`,
  ['xoxb', 'your-bot-token'].join('-'),
  ['https://hooks.slack.com/services', 'T00000000', 'B00000000', 'X'.repeat(24)].join('/'),
  'AKIAIOSFODNN7EXAMPLE',
  url('amqp', 'guest:guest'),
  url('redis', ':${REDIS_PASSWORD}'),
  `AIza${'x'.repeat(35)}`,
  'ssh://git@example.com:22/app.git',
  'http://localhost:8080/@scope/name',
  'https://registry.example.com:4873/@scope/name',
  'AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY',
])('%s is an example', async (text) => {
  expect(await findingsFor(text)).toBe(0)
})

test.each([
  url('postgres', 'shop:Zk39dLq0vTx7'),
  url('postgres', 'example:Zk39dLq0vTx7'),
  url('https', 'Zk39dLq0vTx7:Zk39dLq0vTx7'),
  url('postgres', 'shop:changeme-Zk39dLq0vTx7'),
  url('mysql', 'shop:correct-horse-battery'),
  `${url('postgres', 'a:changeme')},${url('postgres', 'b:Zk39dLq0vTx7')}`,
  `ghp_${'x'.repeat(36)} or ${TOKEN}`,
  url('redis', ':Zk39dLq0vTx7'),
  url('amqps', 'shop:Zk39dLq0vTx7'),
  url('smtp+tls', 'shop:Zk39dLq0vTx7'),
  ['AIza', 'SyB4kQ9zX2mW7pL0vT3nR8cJ5hD1fG6aYeU'].join(''),
  ['AKIA', 'Q3ZK7TLM2XW5RB4N'].join(''),
  [{ alg: 'HS256' }, { sub: 'deploy', exp: 1900000000 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.') + '.pQz7Lm2VxT9aKd4RbY6cWn1EZk39dLq0vTx7',
  TOKEN.replace('fNP0', 'fake'),
  TOKEN.replace('fNP0Uc', 'xxxxxx'),
  ['xoxb', '2983471092', '8127364509', 'pQz7Lm2VxT9aKd4RbY6cWn1E'].join('-'),
])('real-looking text %# is a secret', async (text) => {
  expect(await findingsFor(text)).toBe(1)
})

test.each([
  ['credentials.json', 0],
  ['config/service-account.json', 0],
  ['/run/secrets/db_password', 0],
  ['<your-token-here>', 0],
  ['${{ secrets.TOKEN }}', 0],
  ['your-api-key-here', 0],
  ['dummy-password', 0],
  ['sk-xxxxxxxxxxxxxxxx', 0],
  ['plain-job-secret-value', 1],
  ['supersecretpassword', 1],
  ['sk-0123456789', 1],
  ['/Zk39dLq0vTx7/bPxRfiCY', 1],
])("%s as the value of one of this job's variables gives %i findings", async (value, expected) => {
  expect(await findingsFor(value, [value])).toBe(expected)
})
