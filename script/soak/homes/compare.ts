// What the guard did to a workflow's files and login. The measure is the same workflow without the guard.
import type { HomeState } from './machine.ts'
import { INPUT_KEY, type Run } from './run.ts'
import { NOTE, OWN_FILE, type Workflow } from './workflows.ts'

interface Difference {
  of: 'files' | 'login'
  text: string
}

export interface Comparison {
  /** The differences for which a finding or a warning gives the reason. */
  explained: string[]
  faults: string[]
}

const EXPLAINING_CODES = ['home-changed', 'left-behind', 'home-bypassed']

function missingMarks(plain: HomeState, guarded: HomeState, disposed: string[]): Difference[] {
  return Object.entries(plain.files).flatMap(([file, text]) =>
    (text.match(/(?<=MARK-)\w+/g) ?? [])
      .filter((mark) => !disposed.includes(mark) && !guarded.files[file]?.includes(`MARK-${mark}`))
      .map((mark) => ({ of: 'files', text: `${file} lacks what ${mark} wrote` })),
  )
}

function changedFiles(plain: HomeState, guarded: HomeState): Difference[] {
  return Object.keys(plain.files)
    .filter((file) => plain.files[file] !== guarded.files[file])
    .map((file) => ({ of: 'files', text: `${file} is ${JSON.stringify(guarded.files[file])}` }))
}

/** A login that outlasts a wipe or the `auth-json` input harms nobody. One that outlasts a logout does. */
function changedLogin(
  plain: HomeState,
  guarded: HomeState,
  disposed: string[],
  loggedOut: boolean,
): Difference[] {
  const isDue = plain.login === 'none' ? loggedOut : !plain.login.includes('dead')
  const isDisposed = disposed.some((id) => plain.login.endsWith(id))
  if (plain.login === guarded.login || !isDue || isDisposed) return []
  return [{ of: 'login', text: `it has ${guarded.login} in place of ${plain.login}` }]
}

function endsLoggedOut({ jobs, killed }: Workflow): boolean {
  const steps = jobs.flatMap(({ above, below }) => [...above, ...below])
  const last = steps.findLast(({ does }) => does !== 'write' && does !== 'run Codex')
  return (
    last?.does === 'log out' &&
    // The post step passes a logout on, or tells of it, and a killed job has none.
    !(killed && jobs[0]?.below.includes(last)) &&
    steps.every(({ does }) => does !== 'wipe') &&
    jobs.every(({ guard }) => guard !== 'auth-json')
  )
}

/** Whether a login from above the last guard step is left. One that rotated there cannot be told from an older one. */
function outlastsLogout(workflow: Workflow, { afterwards }: Run): boolean {
  const last = workflow.jobs.length - 1
  const ranCodexAbove = workflow.jobs[last]?.above.some(({ does }) => does === 'run Codex')
  const isLeft = afterwards.some(({ login }) => login.includes(`job${last}_above`))
  return isLeft && endsLoggedOut(workflow) && !ranCodexAbove
}

function differences(workflow: Workflow, plain: Run, guarded: Run): Difference[] {
  const at = (when: string, found: Difference[]): Difference[] =>
    found.map(({ of, text }) => ({ of, text: `${when}, ${text}` }))
  const inJobs = plain.inJobs.flatMap((home, index) => {
    const other = guarded.inJobs[index] as HomeState
    const disposed = guarded.disposable.slice(0, index).flat()
    // A file that Codex does not read need not be in its home. The check afterwards finds it where it was written.
    const usesMemory = ['memories', 'keep-alive'].includes(workflow.jobs[index]?.guard ?? '')
    const unread = usesMemory ? [OWN_FILE] : [OWN_FILE, NOTE]
    const files = Object.fromEntries(Object.entries(home.files).filter(([file]) => !unread.includes(file)))
    const login =
      workflow.jobs[index]?.guard === 'auth-json' ? [] : changedLogin(home, other, disposed, false)
    // A job that is killed has no post step to say anything in.
    return workflow.killed && index === 0
      ? []
      : at(`in job ${index}`, [...missingMarks({ ...home, files }, other, disposed), ...login])
  })
  const afterwards = plain.afterwards.flatMap((home, index) => {
    const other = guarded.afterwards[index] as HomeState
    const disposed = guarded.disposable.flat()
    const files = workflow.home === 'shared' ? missingMarks(home, other, disposed) : changedFiles(home, other)
    return at('afterwards', [...files, ...changedLogin(home, other, disposed, endsLoggedOut(workflow))])
  })
  return [...inJobs, ...afterwards]
}

export function compare(workflow: Workflow, plain: Run, guarded: Run): Comparison {
  const { guardSteps, cached, afterwards } = guarded
  const annotations = guardSteps.flatMap(({ commands }) => commands.filter(({ name }) => name !== 'add-mask'))
  const hasFinding = guardSteps.some(({ codes }) => codes.some((code) => EXPLAINING_CODES.includes(code)))
  const isExplained = ({ of }: Difference): boolean =>
    of === 'files'
      ? hasFinding || annotations.some(({ text }) => text.includes('disposable copy'))
      : annotations.some(({ text }) => /login|auth\.json/i.test(text))
  const found = differences(workflow, plain, guarded)
  const textsOf = (some: Difference[]): string[] => [...new Set(some.map(({ text }) => text))]

  const faults = textsOf(found.filter((difference) => !isExplained(difference)))
  if (cached.includes(INPUT_KEY)) faults.push('the key of an input is in the cache')
  if (afterwards.some(({ files }) => files['config.toml']?.includes(INPUT_KEY)))
    faults.push('the key of the config input is left')
  if (outlastsLogout(workflow, guarded)) faults.push('a login that the job wrote outlasts its logout')
  if (afterwards.some(({ login }) => login.endsWith('the_input'))) faults.push('the key of auth-json is left')
  if (guardSteps.some(({ errors, stderr }) => errors + stderr !== ''))
    faults.push('a step of the guard crashed or refused')
  return { explained: textsOf(found.filter(isExplained)), faults }
}
