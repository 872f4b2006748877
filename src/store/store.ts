import fs from 'node:fs'
import path from 'node:path'
import { writeBaseline } from '../codex/baseline.ts'
import { INSTRUCTIONS, isPrunedElsewhere, storeFolder, SUMMARY } from '../codex/stores.ts'
import type { Footprint } from '../home/footprint.ts'
import { withoutAddition } from '../keep-alive/addition.ts'
import { promptFileIn, prunedFilesIn } from '../keep-alive/hook-files.ts'
import { remove, statsOf, writeFiles, writePrivate } from '../platform/files.ts'
import type { Mode } from '../policy.ts'
import { readFiles, type Files } from '../memory/files.ts'
import type { Memory } from '../memory/memory.ts'
import { additionByHook, additionToSummary, summaryOf, type Addition } from '../memory/prompt.ts'

/** An empty folder, which neither git nor Codex sees. Whatever empties the store takes it too. */
const WITNESS = '.restored'

/** Under keep-alive, the hook has room for notes that do not fit beside the summary. */
export function additionFor(memory: Memory, mode: Mode): Addition {
  return mode === 'keep-alive' ? additionByHook(memory) : additionToSummary(memory)
}

/** Puts a memory into the home, with its waiting notes in the prompt. */
export async function writeStore({ directory, home }: Footprint, memory: Memory, mode: Mode): Promise<void> {
  const folder = storeFolder(home, memory.store)
  const byHook = mode === 'keep-alive' && additionByHook(memory).text
  remove(promptFileIn(directory))
  if (byHook) writePrivate(promptFileIn(directory), byHook)
  const summary = Buffer.concat([summaryOf(memory), Buffer.from(additionToSummary(memory).text)])
  const entries = [...new Map(memory.files).set(SUMMARY, summary)]

  fs.mkdirSync(path.join(folder, WITNESS), { recursive: true })
  // Left for Codex to write: it gets its own release's text, and the hook can see that a job is coming.
  writeFiles(
    folder,
    entries.filter(([name]) => name !== INSTRUCTIONS || memory.seed.has(name)),
  )
  if (mode === 'skip') return
  // The addition is part of the baseline, or it would count as a change by itself.
  await writeBaseline(
    folder,
    memory.store,
    entries.filter(([name]) => !memory.waiting.has(name)),
  )
  writeFiles(
    prunedFilesIn(directory),
    entries.filter(([name]) => isPrunedElsewhere(name)),
  )
}

/** Tells a store that was wiped and then refilled from one whose notes were deleted. */
export function isAsWritten(folder: string): boolean {
  return fs.existsSync(path.join(folder, WITNESS))
}

/** A store's files, less what was added for the prompt. A link in its place is not followed to wherever that leads. */
export function readStore(folder: string): Files {
  const files = statsOf(folder)?.isDirectory() ? readFiles(folder).files : new Map<string, Buffer>()
  const summary = files.get(SUMMARY)
  return summary ? files.set(SUMMARY, withoutAddition(summary)) : files
}
