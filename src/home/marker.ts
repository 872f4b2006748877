// A guard claims a home by putting a marker in it: a folder with its record. The marker keeps other jobs out, and tells
// a later guard what to undo if this job dies or its home is cached. Git ignores it, and it holds no secret.
import fs from 'node:fs'
import path from 'node:path'
import { isReadable, modifiedAt, readableNamesIn, readTextLeniently, remove } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { endsWithJob, isContainerPath, isInRunnerTemp, LONGEST_JOB_SECONDS } from '../platform/runner.ts'
import type { GuardedHome } from './guarded-home.ts'

export const MARKER = '.codex-memory-guard'
export const IGNORE_ALL = '# codex-memory-guard\n*\n'

export function markersIn(home: string): string[] {
  return readableNamesIn(home)
    .filter((name) => name.startsWith(MARKER))
    .map((name) => path.join(home, name))
}

function recordFilesIn(home: string): string[] {
  return markersIn(home).flatMap((marker) => readableNamesIn(marker).map((name) => path.join(marker, name)))
}

/** A cache that is restored over a guarded home adds the record of the run that saved it. */
export function recordsIn(home: string): GuardedHome[] {
  return recordFilesIn(home)
    .map((file) => parseJsonObject(readTextLeniently(file)) as GuardedHome | undefined)
    .filter((record): record is GuardedHome => Array.isArray(record?.added))
}

/** Undefined if a step has deleted the marker. */
export function recordFileOf({ home, id }: GuardedHome): string | undefined {
  return recordFilesIn(home).find((file) => path.basename(file) === id)
}

/**
 * Takes the home, unless another guard is at work there. Markers are numbered, and renaming onto a full folder fails.
 * So of two guards that both find the home free, or find the same dead job's marker, only one gets the next number.
 */
export function claim(guarded: GuardedHome, jobsHomes: string[]): boolean {
  const { home, id } = guarded
  const numbers = markersIn(home).map((marker) => Number(path.extname(marker).slice(1)) || 0)
  if (jobsHomes.includes(home) || recordsIn(home).some((other) => other.home === home && mayBeAtWork(other)))
    return false
  const draft = path.join(home, `.claim-${id}`)
  try {
    fs.mkdirSync(home, { recursive: true, mode: 0o700 })
    fs.mkdirSync(draft)
    fs.writeFileSync(path.join(draft, '.gitignore'), IGNORE_ALL)
    fs.writeFileSync(path.join(draft, id), JSON.stringify(guarded))
    fs.renameSync(draft, path.join(home, `${MARKER}.${Math.max(0, ...numbers) + 1}`))
    return true
  } catch (error) {
    remove(draft)
    if (markersIn(home).length === 0) throw error
    return false
  }
}

/** A guard's directory holds a file with the name of its id for as long as its job runs. */
function mayBeAtWork(other: GuardedHome): boolean {
  const { home, directory, id, runner } = other
  if (endsWithJob(home)) return false
  // One container cannot see another's RUNNER_TEMP, so only the marker's age can show that its job is over.
  if (isContainerPath(directory) && runner !== process.env.RUNNER_NAME)
    return Date.now() - modifiedAt(recordFileOf(other) ?? '') < LONGEST_JOB_SECONDS * 1000
  // A runner has one job at a time, so a record that names this one's RUNNER_TEMP is an earlier job's.
  if (isInRunnerTemp(directory) || !fs.existsSync(directory)) return false
  return !isReadable(directory) || fs.existsSync(path.join(directory, id))
}
