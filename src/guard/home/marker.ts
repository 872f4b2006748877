// A guard claims a home by putting a marker in it: a folder with its record. The marker keeps other jobs out, and tells
// a later guard what to undo if this job dies or its home is cached. Git ignores it, and it holds no secret.
import fs from 'node:fs'
import path from 'node:path'
import { isReadable, readablePathsIn, readTextLeniently, remove, statsOf } from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { endsWithJob, isContainerPath, isInRunnerTemp, LONGEST_JOB_SECONDS } from '../../platform/runner.ts'
import type { GuardedHome } from './guarded-home.ts'

const MARKER = '.codex-memory-guard'
export const IGNORE_ALL = '# codex-memory-guard\n*\n'

export function isMarker(name: string): boolean {
  return name.startsWith(MARKER)
}

export function markersIn(home: string): string[] {
  return readablePathsIn(home).filter((file) => isMarker(path.basename(file)))
}

/** A cache that is restored over a guarded home adds the record of the run that saved it. */
export function recordsIn(home: string): GuardedHome[] {
  return markersIn(home)
    .flatMap(readablePathsIn)
    .map((file) => parseJsonObject(readTextLeniently(file)) as GuardedHome | undefined)
    .filter((record): record is GuardedHome => Array.isArray(record?.added))
}

/** Undefined if a step has deleted the marker. */
export function recordFileOf({ home, id }: GuardedHome): string | undefined {
  return markersIn(home)
    .flatMap(readablePathsIn)
    .find((file) => path.basename(file) === id)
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
  const draft = path.join(home, `${MARKER}-${id}`)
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
  if (isContainerPath(directory) && runner !== process.env.RUNNER_NAME) {
    const { mtimeMs = 0, birthtimeMs = 0 } = statsOf(recordFileOf(other) ?? '') ?? {}
    // A record that was made well after it was last written has come out of a cache.
    return birthtimeMs < mtimeMs + 5000 && Date.now() < mtimeMs + LONGEST_JOB_SECONDS * 1000
  }
  // A runner has one job at a time, so a record that names this one's RUNNER_TEMP is an earlier job's.
  if (isInRunnerTemp(directory) || !fs.existsSync(directory)) return false
  return !isReadable(directory) || fs.existsSync(path.join(directory, id))
}
