// Every static check. Runs them all, then exits 1 if any failed.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'

const [argument] = process.argv.slice(2)
if (argument !== undefined) {
  console.error('Usage: npm run lint')
  process.exit(argument === '--help' ? 0 : 2)
}

const actions = fs.globSync(['action.yml', '*/action.yml'])
const workflows = fs.globSync(['.github/workflows/*.yml', 'docs/recipes/*.yml'])
const CHECKS = [
  ['prettier', '--check', '--log-level=warn', '.'],
  ['eslint', '--max-warnings=0', '.'],
  ['tsc', '--noEmit'],
  ['node', 'script/readme.ts', '--check'],
  ['shellcheck', '.ci/run', 'script/as-runner.sh'],
  ['actionlint', ...workflows],
  ['zizmor', '--offline', '--quiet', '--config=.github/zizmor.yml', ...workflows, ...actions],
]

for (const [program = '', ...args] of CHECKS) {
  const passed = spawnSync(program, args, { stdio: 'inherit' }).status === 0
  console.log(`${passed ? 'ok' : 'FAILED'}: ${program === 'node' ? args[0] : program}`)
  if (!passed) process.exitCode = 1
}
