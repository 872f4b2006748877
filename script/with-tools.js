// Runs a TypeScript script on Node 24, with the tools it needs: from PATH, else from conda-forge into .tools/. A tool
// marked with ? may be missing, except in CI. This is plain JavaScript because the installed Node may be too old.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { fileURLToPath, URL } from 'node:url'
import { installOfficialNode, OFFICIAL_NODE } from './install-node.js'

const TOOLS = {
  node: { version: /^v(2[4-9]|[3-9]\d)\./, install: 'Node 24 (https://nodejs.org)' },
  'actions-runner': {
    conda: 'actions-runner=2.324.0',
    program: 'Runner.Listener',
    // The tests speak this release's private protocol.
    version: /^2\.324\.0$/m,
    // The package's own bin/ would put Node 16 on PATH.
    folder: 'lib/actions-runner/bin',
    install: "GitHub's runner 2.324.0 (https://github.com/actions/runner) with its bin/ on PATH",
  },
  act: { conda: 'act', install: 'act (https://nektosact.com)' },
  actionlint: { conda: 'actionlint', install: 'actionlint' },
  shellcheck: { conda: 'shellcheck', install: 'ShellCheck' },
  zizmor: { conda: 'zizmor', install: 'zizmor' },
}
const USAGE = `Usage: node script/with-tools.js TOOL[,TOOL?] SCRIPT [ARGS], with tools from: ${Object.keys(TOOLS).join(', ')}`

const [list = '', ...command] = process.argv.slice(2)
const wanted = list
  .split(',')
  .map((tool) => ({ name: tool.replace(/\?$/, ''), optional: tool.endsWith('?') }))
if (command.length === 0 || !wanted.every(({ name }) => Object.hasOwn(TOOLS, name))) {
  console.error(USAGE)
  process.exit(list === '--help' ? 0 : 2)
}

const root = fileURLToPath(new URL('..', import.meta.url))
process.env.ACT_DISABLE_VERSION_CHECK = '1'

function works(name) {
  const { program = name, version } = TOOLS[name]
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' })
  return status === 0 && (version?.test(stdout) ?? true)
}

function putFirstOnPath(folder) {
  process.env.PATH = folder + path.delimiter + process.env.PATH
}

/** Where the official build cannot be installed or cannot run, as on macOS and Alpine, a Node 24 on PATH will do. */
function provideNode() {
  if (!installOfficialNode()) return works('node')
  putFirstOnPath(path.dirname(OFFICIAL_NODE))
  return true
}

function provideFromConda(name) {
  if (works(name)) return true
  const { conda, folder = 'bin' } = TOOLS[name]
  const prefix = path.join(root, '.tools', name)
  putFirstOnPath(path.join(prefix, folder))
  if (works(name)) return true
  if (spawnSync('micromamba', ['--version']).status !== 0) return false
  console.error(`Installing ${conda} from conda-forge into .tools/`)
  const create = ['create', '--yes', '--quiet', '--override-channels', '-c', 'conda-forge', '-p', prefix]
  spawnSync('micromamba', [...create, conda], { stdio: ['ignore', 'ignore', 'inherit'] })
  return works(name)
}

for (const { name, optional } of wanted) {
  const { conda, install } = TOOLS[name]
  if (conda ? provideFromConda(name) : provideNode()) continue
  const advice = `Install ${install}${conda ? ', or micromamba, which this script would use to install it' : ''}.`
  if (optional && !process.env.CI) {
    console.error(`The tests that need ${name} will be skipped. ${advice}`)
  } else {
    console.error(advice)
    process.exit(1)
  }
}
process.exit(spawnSync('node', command, { stdio: 'inherit' }).status ?? 1)
