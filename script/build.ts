// Builds dist/. With --check, fails instead if dist/ is not what the source builds.
import ncc from '@vercel/ncc'
import fs from 'node:fs'
import path from 'node:path'
import { licenceText, packagesOf } from './licences.ts'

const root = path.dirname(import.meta.dirname)
const dist = path.join(root, 'dist')

const ENTRIES = fs.globSync('entries/*.ts', { cwd: path.join(root, 'src') })
/** Each becomes one bundle that all entries share and load on first use. */
const LAZY = fs.globSync('**/*.lazy.ts', { cwd: path.join(root, 'src') })
/** GitHub's runner has no musl build for arm64, and Node 24 has none for 32 bits. */
const PLATFORMS = [
  'darwin-arm64',
  'darwin-x64',
  'linux-arm64',
  'linux-x64',
  'linuxmusl-x64',
  'win32-arm64',
  'win32-x64',
]

/**
 * Modules that a bundle's libraries import for functions that we never call. Loading them (an HTTP client,
 * child_process, fs/promises, assert, crypto) costs more than the rest of a step. The cache's bundle is left whole, so
 * it keeps its HTTP client and its proxies. These match by name, so no file in src/ may share one.
 */
const UNUSED_CORE = ['./oidc-utils.js', './platform.js', './summary.js']
const UNUSED: Record<string, string[]> = {
  'main.js': UNUSED_CORE,
  'audit.js': UNUSED_CORE,
  // A post step has no outputs, state or variables to set.
  'post.js': [...UNUSED_CORE, './file-command.js'],
  'version.js': ['assert'],
}

const bundleName = (source: string): string => `${path.basename(source).split('.')[0]}.js`

function externalsFor(source: string): Record<string, string> {
  const lazy = LAZY.filter((other) => other !== source).map((other): [string, string] => [
    `/\\/${path.basename(other, '.lazy.ts')}\\.lazy\\.[jt]s$/`,
    `./${bundleName(other)}`,
  ])
  const unused = UNUSED[bundleName(source)] ?? []
  // Any module that is loaded anyway will do in their place.
  return Object.fromEntries([...lazy, ...unused.map((name): [string, string] => [name, 'node:os'])])
}

async function build(): Promise<Map<string, Buffer>> {
  const files = new Map([['package.json', Buffer.from('{ "type": "commonjs" }\n')]])
  const packages = new Set<string>()
  for (const source of [...ENTRIES, ...LAZY]) {
    // CommonJS starts several milliseconds sooner than an ES module.
    const options = {
      esm: false,
      cache: false,
      quiet: true,
      transpileOnly: true,
      minify: true,
      externals: externalsFor(source),
    }
    const { code, assets, stats } = await ncc(path.join(root, 'src', source), options)
    // The prebuilds ship once, below, rather than with every bundle.
    const unexpected = Object.keys(assets).filter((name) => !name.startsWith('prebuilds/'))
    if (unexpected.length > 0)
      throw new Error(`${source} needs files that would not ship: ${unexpected.join(', ')}`)
    files.set(bundleName(source), Buffer.from(code))
    for (const folder of packagesOf(stats)) packages.add(folder)
  }
  for (const platform of PLATFORMS) {
    const prebuild = path.join(root, 'node_modules/better-sqlite3/prebuilds', `${platform}.node`)
    files.set(`sqlite/${platform}.node`, fs.readFileSync(prebuild))
  }
  return files.set('licenses.txt', Buffer.from(licenceText(packages)))
}

const files = await build()
if (process.argv.includes('--check')) {
  const present = fs
    .readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(dist, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
  const stale = [...new Set([...present, ...files.keys()])].filter(
    (name) => !present.includes(name) || !files.get(name)?.equals(fs.readFileSync(path.join(dist, name))),
  )
  if (stale.length > 0) throw new Error(`dist/ is out of date (${stale.join(', ')}). Run: npm run build`)
  console.log('dist/ is what the source builds.')
} else {
  fs.rmSync(dist, { recursive: true, force: true })
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(dist, name)), { recursive: true })
    fs.writeFileSync(path.join(dist, name), content)
  }
}
