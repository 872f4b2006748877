// What dist/ holds.
import fs from 'node:fs'
import path from 'node:path'
import { PACKED_SERVICE } from '../../src/memory/cache/calls.ts'
import { ADDON_FILE } from '../../src/platform/sqlite-addon.ts'
import { bundle } from './bundle.ts'
import { licenceText, packagesOf } from './licences.ts'

const PREBUILDS = path.join(import.meta.dirname, '../../node_modules/better-sqlite3/prebuilds')

const bundleName = (source: string): string => path.basename(source).replace(/(\.lazy)?\.ts$/, '.js')

/** The files of dist/, by name and before any compression, for the source in `src`. */
export async function buildDist(src: string): Promise<Map<string, Buffer>> {
  const entries = fs.globSync('entries/*.ts', { cwd: src })
  // Each becomes one bundle that all entries share and load on first use.
  const lazy = fs.globSync('**/*.lazy.ts', { cwd: src })

  const files = new Map([
    ['package.json', Buffer.from('{ "type": "commonjs" }\n')],
    [ADDON_FILE, fs.readFileSync(path.join(PREBUILDS, path.basename(ADDON_FILE)))],
  ])
  const bundled: string[] = []
  for (const source of [...entries, ...lazy]) {
    const name = bundleName(source)
    if (files.has(name)) throw new Error(`Two files would become dist/${name}. Rename ${source}.`)
    const built = await bundle(path.join(src, source), externalsFor(lazy.filter((other) => other !== source)))
    files.set(PACKED_SERVICE === `${name}.zst` ? PACKED_SERVICE : name, Buffer.from(built.code))
    bundled.push(...built.files)
  }
  return files.set('licenses.txt', Buffer.from(licenceText(new Set(packagesOf(bundled)))))
}

function externalsFor(lazy: string[]): Record<string, string> {
  return Object.fromEntries(
    lazy.map((source) => [
      `/\\/${path.basename(source, '.lazy.ts')}\\.lazy\\.[jt]s$/`,
      `./${bundleName(source)}`,
    ]),
  )
}
