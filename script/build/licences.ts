// Collects licences from the modules that went into the bundles, since ncc's own list leaves packages out.
import fs from 'node:fs'
import path from 'node:path'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string
}

const SQLITE_NOTICE =
  'SQLite (compiled into dist/sqlite)\nPublic domain: https://www.sqlite.org/copyright.html'

/** Packages that reach dist/ inside others: in the SQLite prebuilds, and in secretlint's ready-made bundle. */
const INLINED = [
  'node-addon-api',
  '@textlint/regexp-string-matcher',
  'escape-string-regexp',
  'lodash.sortby',
  'lodash.uniq',
  'lodash.uniqwith',
].map((name) => path.join(import.meta.dirname, '../../node_modules', name))

export function packagesOf(files: string[]): string[] {
  return files.flatMap((file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? [])
}

export function licenceText(folders: Set<string>): string {
  const sections = [...folders, ...INLINED].map((folder) => {
    const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')) as Manifest
    const texts = fs
      .readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
      .sort()
      .map((file) => fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim())
    if (texts.length === 0) texts.push(standardText(manifest))
    return [`${manifest.name} ${manifest.version}\n${manifest.license}`, ...texts].join('\n\n')
  })
  return `${[...new Set(sections)]
    .sort()
    .concat(SQLITE_NOTICE)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}

/** For a package that names its licence but ships no copy of it. */
function standardText({ name, license, author }: Manifest): string {
  if (license !== 'MIT' || typeof author !== 'string') throw new Error(`${name} ships no licence text.`)
  const mit = fs.readFileSync(path.join(import.meta.dirname, '../../LICENSE'), 'utf8')
  return mit.replace(/^Copyright .*/m, `Copyright (c) ${author}`).trim()
}
