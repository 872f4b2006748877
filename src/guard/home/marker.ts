// A guard claims a home by putting a marker in it: a folder with its record. The marker keeps other jobs out, and tells
// a later guard what to undo if this job dies or its home is cached. Git ignores it, and it holds no secret.
import fs from 'node:fs'
import path from 'node:path'
import { isReadable, readablePathsIn, readTextLeniently, remove, statsOf } from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { endsWithJob, isContainerPath, isInRunnerTemp, LONGEST_JOB_SECONDS } from '../../platform/runner.ts'
import type { Claim, GuardedHome } from './guarded-home.ts'

const MARKER = '.codex-memory-guard'
export const IGNORE_ALL = '# codex-memory-guard\n*\n'
/** A file that is made this much later than its time of modification has been unpacked from an archive. */
const UNPACKED_AFTER_MS = 5000

export function isMarker(name: string): boolean {
  return name.startsWith(MARKER)
}

export function markersIn(folder: string): string[] {
  return readablePathsIn(folder).filter((file) => isMarker(path.basename(file)))
}

/**
 * The records in the markers of a folder. There can be several: a cache that is restored over a guarded home adds the
 * record of the run that saved it.
 */
export function recordsIn<Found extends Claim = GuardedHome>(folder: string): Found[] {
  return markersIn(folder)
    .flatMap(readablePathsIn)
    .map((file) => parseJsonObject(readTextLeniently(file)) as Found | undefined)
    .filter((record): record is Found => Array.isArray(record?.added))
}

/** The file that holds this record. Undefined if a step has deleted the marker. */
export function recordFileOf({ home, id }: Claim, folder: string = home): string | undefined {
  return markersIn(folder)
    .flatMap(readablePathsIn)
    .find((file) => path.basename(file) === id)
}

/** Writes a marker that no other guard step competes for, and returns its path. */
export function writeMarker(folder: string, record: Claim): string {
  const marker = ownMarkerIn(folder, record)
  fs.mkdirSync(marker, { recursive: true })
  fs.writeFileSync(path.join(marker, '.gitignore'), IGNORE_ALL)
  fs.writeFileSync(path.join(marker, record.id), JSON.stringify(record))
  return marker
}

/** Removes the marker of a record. Anyone can have written the record, so no path is made from its fields. */
export function removeMarker(folder: string, record: Claim): void {
  const file = recordFileOf(record, folder)
  if (file) remove(path.dirname(file))
}

function ownMarkerIn(folder: string, { id }: Claim): string {
  return path.join(folder, `${MARKER}-${id}`)
}

/** The guard step of another job that has claimed this home and may still be at work. */
export function holderOf(home: string): GuardedHome | undefined {
  return recordsIn(home).find((other) => other.home === home && mayBeAtWork(other))
}

/**
 * Takes the home, unless another guard is at work there. Markers are numbered, and renaming onto a full folder fails.
 * So of two guards that both find the home free, or find the same dead job's marker, only one gets the next number.
 */
export function claimHome(guarded: GuardedHome, earlierGuardHomes: string[]): boolean {
  const { home } = guarded
  const numbers = markersIn(home).map((marker) => Number(path.extname(marker).slice(1)) || 0)
  if (earlierGuardHomes.includes(home) || holderOf(home)) return false
  try {
    fs.mkdirSync(home, { recursive: true, mode: 0o700 })
    fs.renameSync(writeMarker(home, guarded), path.join(home, `${MARKER}.${Math.max(0, ...numbers) + 1}`))
    return true
  } catch (error) {
    remove(ownMarkerIn(home, guarded))
    if (markersIn(home).length === 0) throw error
    return false
  }
}

/** Whether a record, whose marker is in `folder`, is that of another job which may still be running. */
export function mayBeAtWork(other: Claim, folder: string = other.home): boolean {
  const { home, directory, id, runner } = other
  if (endsWithJob(home)) return false
  // A container cannot see the RUNNER_TEMP of another, so only the age of the marker can show that its job is over.
  if (isContainerPath(directory) && runner !== process.env.RUNNER_NAME) {
    const { mtimeMs = 0, birthtimeMs = 0 } = statsOf(recordFileOf(other, folder) ?? '') ?? {}
    return birthtimeMs < mtimeMs + UNPACKED_AFTER_MS && Date.now() < mtimeMs + LONGEST_JOB_SECONDS * 1000
  }
  // A runner has one job at a time, so a record that names this RUNNER_TEMP is not that of another running job.
  if (isInRunnerTemp(directory) || !fs.existsSync(directory)) return false
  // For as long as its job runs, the directory of a guard step holds a file that is named after its id.
  return !isReadable(directory) || fs.existsSync(path.join(directory, id))
}
