// Usage: node script/with-tools.js TOOL[,TOOL?] SCRIPT [ARGS]
// Runs a TypeScript script with the tools it needs: from PATH, else from conda-forge into .tools/. A tool marked
// with ? may be missing, except in CI. This is plain JavaScript because the machine's Node may be too old.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { fileURLToPath, URL } from 'node:url'

const TOOLS = {
  node: { conda: 'nodejs=24', version: /^v(2[4-9]|[3-9]\d)\./, install: 'Node 24 (https://nodejs.org)' },
  act: { conda: 'act', install: 'act (https://nektosact.com)' },
  actionlint: { conda: 'actionlint', install: 'actionlint' },
  shellcheck: { conda: 'shellcheck', install: 'ShellCheck' },
  zizmor: { conda: 'zizmor', install: 'zizmor' },
}

const [wanted, ...command] = process.argv.slice(2)
const root = fileURLToPath(new URL('..', import.meta.url))
process.env.ACT_DISABLE_VERSION_CHECK = '1'

function works(name) {
  const { status, stdout } = spawnSync(name, ['--version'], { encoding: 'utf8' })
  return status === 0 && (TOOLS[name].version?.test(stdout) ?? true)
}

function provide(name) {
  if (works(name)) return true
  const prefix = path.join(root, '.tools', name)
  const folder = process.platform === 'win32' && name === 'node' ? prefix : path.join(prefix, 'bin')
  process.env.PATH = folder + path.delimiter + process.env.PATH
  if (works(name)) return true
  if (spawnSync('micromamba', ['--version']).status !== 0) return false
  console.error(`Installing ${TOOLS[name].conda} from conda-forge into .tools/`)
  const create = ['create', '--yes', '--quiet', '--override-channels', '-c', 'conda-forge', '-p', prefix]
  spawnSync('micromamba', [...create, TOOLS[name].conda], { stdio: ['ignore', 'ignore', 'inherit'] })
  return works(name)
}

for (const tool of wanted.split(',')) {
  const name = tool.replace('?', '')
  if (provide(name)) continue
  console.error(`Install ${TOOLS[name].install}, or micromamba, which this script would use to install it.`)
  if (!tool.endsWith('?') || process.env.CI) process.exit(1)
}
process.exit(spawnSync('node', command, { stdio: 'inherit' }).status ?? 1)
