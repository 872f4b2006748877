// Seeded random credentials of every kind that the scan knows. They are built here so that no scanner flags this file.
const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const DIGITS = '0123456789'
const ALPHANUMERIC = LOWER + UPPER + DIGITS
const URL_SAFE = `${ALPHANUMERIC}_-`
const BASE64 = `${ALPHANUMERIC}+/`
const HEX = `${DIGITS}abcdef`

/** As notes put a value into a sentence. */
export const SURROUNDINGS: ((secret: string) => string)[] = [
  (secret) => secret,
  (secret) => `Use ${secret} for staging.`,
  (secret) => `It is ${secret}.`,
  (secret) => `- **Login**: \`${secret}\`, rotated yearly\r\n`,
  (secret) => `\`\`\`sh\nexport VALUE="${secret}"\n\`\`\``,
  (secret) => `{"value":'${secret}',"owner":"ops@acme.io"}`,
  (secret) => `See [the dashboard](${secret}) or <${secret}>`,
  (secret) => `|staging|${secret}|ops@acme.io|`,
  (secret) => `连接：${secret}，联系ops@acme.io。`,
  (secret) => `接続先は「${secret}」です。`,
  (secret) => `密钥是${secret}请勿外传`,
  (secret) => `\ufeffКлюч — «${secret}».`,
]

export function samplesFrom(seed: number) {
  let state = seed
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * limit)
  }
  const pick = <T>(choices: ArrayLike<T>): T => choices[below(choices.length)] as T
  const text = (alphabet: string, length: number) => Array.from({ length }, () => pick(alphabet)).join('')
  const plain = (length: number) => text(ALPHANUMERIC, length)
  const safe = (length: number) => text(URL_SAFE, length - 1) + plain(1)
  const json = (value: object, encoding: BufferEncoding) =>
    Buffer.from(JSON.stringify(value)).toString(encoding)
  const jwt = () =>
    [json({ alg: 'HS256' }, 'base64url'), json({ sub: plain(12) }, 'base64url'), safe(43)].join('.')
  const pem = (label: string) => `-----${label} PRIVATE KEY-----`

  const tokens: Record<string, () => string> = {
    '1password': () => `ops_${json({ secretKey: plain(99) }, 'base64')}`,
    anthropic: () => `sk-ant-api03-${safe(93)}AA`,
    aws: () => `${pick(['AWS_SECRET_ACCESS_KEY=', 'secretAccessKey: '])}${text(BASE64, 39)}${plain(1)}`,
    'aws key id': () => pick(['AKIA', 'ASIA']) + text(`${UPPER}234567`, 16),
    azure: () => `${pick(['Account', 'SharedAccess'])}Key=${text(BASE64, 86)}==`,
    cloudflare: () => `${pick(['cfk', 'cfut', 'cfat'])}_${plain(40)}${text(HEX, 8)}`,
    databricks: () => `dapi${text(HEX, 32)}`,
    docker: () => `dckr_pat_${safe(27)}`,
    figma: () => `figd_${safe(40)}`,
    github: () => `gh${pick('pousr')}_${plain(36)}`,
    'github app': () => `ghs_${text(DIGITS, 7)}_${jwt()}`,
    'github fine-grained': () => `github_pat_${plain(22)}_${plain(59)}`,
    gitlab: () => `glpat-${safe(20)}`,
    'google key': () => `AIza${safe(35)}`,
    'google token': () => `ya29.${safe(120)}`,
    grafana: () => pick([`glc_${text(BASE64, 80)}`, `glsa_${plain(32)}_${text(HEX, 8)}`]),
    groq: () => `gsk_${plain(52)}`,
    huggingface: () => `hf_${text(LOWER + UPPER, 34)}`,
    jwt,
    linear: () => `lin_api_${plain(40)}`,
    notion: () => `ntn_${text(DIGITS, 11)}${plain(35)}`,
    npm: () => `npm_${plain(36)}`,
    openai: () => pick([`sk-proj-${safe(74)}T3BlbkFJ${safe(74)}`, `sk-${plain(20)}T3BlbkFJ${plain(20)}`]),
    'private key': () =>
      [pem('BEGIN RSA'), `MI${text(BASE64, 62)}`, text(BASE64, 64), text(BASE64, 64), pem('END RSA')].join(
        '\n',
      ),
    sendgrid: () => `SG.${plain(22)}.${plain(43)}`,
    shopify: () => `shp${pick(['pa', 'ca', 'at', 'ss'])}_${text(HEX, 32)}`,
    slack: () => `xox${pick('bpar')}-${text(DIGITS, 12)}-${text(DIGITS, 12)}-${plain(24)}`,
    'slack webhook': () =>
      `https://hooks.slack.com/services/T${text(UPPER, 8)}/B${text(UPPER, 8)}/${plain(24)}`,
    stripe: () => `${pick('sr')}k_${pick(['live', 'test'])}_${plain(24)}`,
    tailscale: () => `tskey-${pick(['auth', 'api'])}-${plain(12)}-${plain(32)}`,
    vault: () => pick([`hvs.${safe(95)}`, `hvb.${safe(140)}`, `hvr.${safe(95)}`]),
    vercel: () => `vc${pick('piark')}_${plain(24)}`,
    'token as user': () => `https://${text(HEX, 40)}:${pick(['x-oauth-basic', 'X'])}@github.com/acme/app`,
  }

  const word = () => pick(['summer', 'falcon', 'walnut', 'harbor', 'copper', 'violet', 'anchor', 'maple'])
  const capitalised = () => word().replace(/./, (letter) => letter.toUpperCase())
  const passwords: Record<string, () => string> = {
    alphanumeric: () => plain(10 + below(23)),
    hex: () => text(HEX, 16 + below(25)),
    'lower-case': () => text(LOWER, 16 + below(9)),
    digits: () => text(DIGITS, 16),
    uuid: () => [8, 4, 4, 4, 12].map((length) => text(HEX, length)).join('-'),
    base64: () => `${text(BASE64, 31)}=`,
    symbols: () => text(`${ALPHANUMERIC}!#$%&*+-.:;=?@^_~,()[]{}<>|`, 16 + below(9)),
    'one delimiter': () => plain(1 + below(8)) + pick('#?/@:') + plain(16),
    'digits and then a delimiter': () => text(DIGITS, 1 + below(4)) + pick('#?@') + plain(14),
    'percent-encoded': () => encodeURIComponent(text(`${ALPHANUMERIC}#?/@:%&+=`, 16)),
    'word and year': () =>
      `${capitalised()}${pick(['', '@', '#', '_'])}${2015 + below(12)}${pick(['', '!'])}`,
    passphrase: () => [word(), word(), word(), word()].join('-'),
    'non-ASCII': () => plain(5) + text('äéñßжя密', 2) + plain(5),
  }

  const urlWith = (password: string): string => {
    const scheme = pick([
      'postgres',
      'jdbc:mysql',
      'mongodb+srv',
      'https',
      'redis',
      'amqps',
      'docker',
      'mssql+pyodbc',
    ])
    const user = pick([
      'app',
      'admin',
      '',
      'first.last',
      'deploy-bot',
      '${DB_USER}',
      '${{secrets.DB_USER}}',
      'corp.local\\sam',
      'maria.josé',
      '<user>',
      'me%40acme.io',
      'me@acme.io',
      'CORP\\sam',
      '用户',
    ])
    const location = pick([
      'db',
      'localhost:5432/app',
      '10.2.0.7:6379/0',
      '[::1]:5432',
      'db.prod.acme.io/shop?sslmode=require',
      'db.example.com',
      'a.acme.io:27017,b.acme.io:27017/shop?replicaSet=rs0',
      '${DB_HOST}:${DB_PORT}/shop',
      'host:port/shop',
      '${SHARD_HOST}',
      'registry.acme.io/app@sha256:0f3c',
    ])
    return `${scheme}://${user}:${password}@${location}`
  }

  const urls = Object.entries(passwords).map(
    ([kind, password]) => [`${kind} password`, () => urlWith(password())] as const,
  )
  const parameter = () => `jdbc:sqlserver://db.acme.io:1433;user=app@db;password=${plain(20)};encrypt=true`
  return { ...tokens, ...Object.fromEntries(urls), 'password parameter': parameter } as Record<
    string,
    () => string
  >
}
