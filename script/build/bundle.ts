// Makes one bundle. Whatever type-checks either works in it or fails here.
import ncc, { type Module, type ModuleGraph } from '@vercel/ncc'
import fs from 'node:fs'
import path from 'node:path'
import vm from 'node:vm'

export interface Bundle {
  code: string
  /** The files that went into it. */
  files: string[]
}

/**
 * Imports that are slow to load and have no effect but their exports, though their packages do not tell webpack so.
 * A bundle goes without one only if webpack finds that none of its code can reach those exports.
 */
const ONLY_IF_USED = [
  // @actions/core's own files, which bring an HTTP client, child_process, fs/promises and crypto.
  './oidc-utils.js',
  './platform.js',
  './summary.js',
  './file-command.js',
  'assert',
  'better-sqlite3',
  'smol-toml',
  'undici',
]
/** A third of the cache's bundle. The HTTP client needs it for one method, which webpack cannot tell is never called. */
const UNDICI = { importer: path.join('@actions', 'http-client'), method: 'getAgentDispatcher' }
/**
 * @actions/core loads all of node:crypto, a third of the main step's work, to name the delimiter around a value in a
 * command file. It refuses a value that holds the delimiter, so the name only has to be unlikely.
 */
const DELIMITER_SOURCE = {
  importer: path.join('@actions', 'core', 'lib', 'file-command.js'),
  substitute: '{randomUUID:()=>`${Math.random()}${Math.random()}`}',
}
const LEFT_OUT = 'left-out:'
const OPTIONS = {
  // CommonJS starts several milliseconds sooner than an ES module.
  esm: false,
  cache: false,
  quiet: true,
  transpileOnly: true,
  // Functions keep their names, for stacks.
  minify: true,
}

/** `externals` maps imports to the other bundles that they load. */
export async function bundle(
  source: string,
  externals: Record<string, string>,
  leftOut: string[] = ONLY_IF_USED,
): Promise<Bundle> {
  const placeholders = Object.fromEntries(leftOut.map((name) => [name, LEFT_OUT + name]))
  const { code, assets, stats } = await ncc(source, {
    ...OPTIONS,
    externals: { ...externals, ...placeholders },
  })
  const { moduleGraph } = stats.compilation
  const modules = [...stats.compilation.modules].flatMap(withParts)

  const unused = leftOut.filter(
    (name) =>
      !modules.some((module) => module.request === LEFT_OUT + name && isNeeded(module, moduleGraph, modules)),
  )
  if (unused.length < leftOut.length) return bundle(source, externals, unused)

  // The prebuild ships once, rather than with every bundle.
  const missing = [
    ...Object.keys(assets).filter((name) => !name.startsWith('prebuilds/')),
    ...modules.flatMap((module) => unresolvedImport(module, moduleGraph) ?? []),
  ]
  if (missing.length > 0) throw new Error(`${source} needs files that would not ship: ${missing.join(', ')}`)
  const pruned = asAscii(code).replaceAll(new RegExp(`require\\("${LEFT_OUT}[^"]+"\\)`, 'g'), '{}')
  const whole = usesCryptoOnlyForDelimiters(modules, moduleGraph)
    ? pruned.replace('require("crypto")', () => DELIMITER_SOURCE.substitute)
    : pruned
  refuseBadSyntax(whole, source)
  return { code: whole, files: modules.flatMap(({ resource }) => resource ?? []) }
}

/** One other character makes V8 decode the whole bundle, and hold it at two bytes a character. */
function asAscii(code: string): string {
  // An escape would change the meaning of a raw string, or of a backslash before it.
  if (/\.raw\b|\\[\x80-\uffff]/.test(code)) return code
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

function withParts(module: Module): Module[] {
  return [module, ...[...(module.modules ?? [])].flatMap(withParts)]
}

function importersOf(module: Module, graph: ModuleGraph): string[] {
  return [...graph.getIncomingConnections(module)].flatMap(
    (link) => link.resolvedOriginModule?.resource ?? [],
  )
}

function isNeeded(module: Module, graph: ModuleGraph, all: Module[]): boolean {
  if (module.request === `${LEFT_OUT}undici`) {
    const isOther = (file: string): boolean => !file.includes(UNDICI.importer)
    const callsMethod = (file: string): boolean =>
      fs.existsSync(file) && fs.readFileSync(file).includes(UNDICI.method)
    const files = all.flatMap(({ resource }) => resource ?? [])
    return importersOf(module, graph).some(isOther) || files.filter(isOther).some(callsMethod)
  }
  // ncc matches imports by their text, so a relative one may mean another file of the same name.
  const isNamesake =
    module.request?.startsWith(`${LEFT_OUT}.`) &&
    importersOf(module, graph).some((file) => !file.includes(path.join('@actions', 'core')))
  return isNamesake || graph.getExportsInfo(module).isUsed(undefined)
}

function usesCryptoOnlyForDelimiters(modules: Module[], graph: ModuleGraph): boolean {
  return modules
    .filter(({ request }) => request === 'crypto')
    .flatMap((module) => importersOf(module, graph))
    .every((file) => file.endsWith(DELIMITER_SOURCE.importer))
}

/** ncc leaves what it cannot find to fail at run time. Only a library may count on that, for an optional import. */
function unresolvedImport(module: Module, graph: ModuleGraph): string | undefined {
  const name = module.resource?.split('@@notfound.js?')[1]
  return name && importersOf(module, graph).some((file) => file.endsWith('.ts')) ? name : undefined
}

/** ncc passes `import.meta` through, which CommonJS cannot parse. */
function refuseBadSyntax(code: string, source: string): void {
  try {
    vm.compileFunction(code)
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- its stack quotes the whole bundle
    throw new Error(`The bundle of ${source} would not start: ${String(error)}`)
  }
}
