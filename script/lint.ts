// Every static check. Runs them all, then exits 1 if any failed.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { layoutProblems } from './source-layout.ts'
import { readArguments } from './usage.ts'

readArguments('npm run lint')

const actions = fs.globSync(['action.yml', '*/action.yml'])
const workflows = fs.globSync(['.github/workflows/*.yml', 'docs/recipes/*.yml'])
const CHECKS = [
  ['prettier', '--check', '--log-level=warn', '.'],
  ['eslint', '--max-warnings=0', '.'],
  ['tsc', '--noEmit'],
  ['node', 'script/readme.ts', '--check'],
  ['shellcheck', '.ci/run', ...fs.globSync('script/**/*.sh')],
  ['actionlint', ...workflows],
  ['zizmor', '--offline', '--quiet', '--config=.github/zizmor.yml', ...workflows, ...actions],
]

function report(check: string, passed: boolean): void {
  console.log(`${passed ? 'ok' : 'FAILED'}: ${check}`)
  if (!passed) process.exitCode = 1
}

for (const command of CHECKS) {
  const [program = '', ...args] = command
  const { status } = spawnSync(program, args, { stdio: 'inherit' })
  report(program === 'node' ? args.join(' ') : program, status === 0)
}

const problems = layoutProblems('src')
for (const problem of problems) console.error(problem)
report('import circles and file names in src/', problems.length === 0)
