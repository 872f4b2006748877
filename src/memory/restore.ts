import fs from 'node:fs'
import path from 'node:path'
import { writeBaseline } from '../codex/baseline.ts'
import { BLANK_SUMMARY, INSTRUCTIONS, isPrunedElsewhere, storeFolder, SUMMARY } from '../codex/stores.ts'
import type { Footprint } from '../home/footprint.ts'
import { prunedFilesIn } from '../keep-alive/hook-files.ts'
import { messageOf } from '../platform/errors.ts'
import { writeFiles, writePrivate } from '../platform/files.ts'
import { storeOf, type Mode, type Policy } from '../policy.ts'
import { logWarning } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import type { Restored } from '../state.ts'
import { decodeEntry, encodeEntry } from './entry.ts'
import type { Files } from './files.ts'
import { readNewest, type Newest } from './generations.ts'
import { adapt, emptyMemory, hasSummary, notesOf, type Memory } from './memory.ts'

/** The memory that the job starts with: the cache's, fitted to the seed. Undefined if it is to have none. */
export async function restoreMemory(
  policy: Policy,
  seed: Files,
): Promise<{ memory: Memory; restored: Restored } | undefined> {
  const store = storeOf(policy)
  if (!policy.memoriesFrom && policy.cache === 'false') return undefined
  if (!store) {
    logWarning(
      'Inputs "memories-from" and "cache" have no effect while memories are off. Set "memories" to v1 or v2.',
    )
    return undefined
  }

  const newest = policy.cache === 'false' ? undefined : await readNewestOrWarn(policy.cacheKey)
  const good = newest?.good
  const memory = adapt(good?.memory ?? emptyMemory(store), store, seed)
  const origins = [
    ...(good ? [`cache generation ${good.generation}`] : []),
    ...(seed.size > 0 ? ['memories-from'] : []),
  ]
  const contents = `${count(memory.files.size, 'file')} with ${count(notesOf(memory).length, 'note')}, ${memory.waiting.size} waiting`
  const nothing = newest
    ? 'nothing: the cache has no usable entry yet'
    : 'nothing: the cache could not be read'
  return {
    memory,
    restored: {
      generation: good?.generation,
      repairNeeded: !!good && good.generation < newest.latest,
      description: origins.length > 0 ? `${contents}, from ${origins.join(' and ')}` : nothing,
    },
  }
}

async function readNewestOrWarn(cacheKey: string): Promise<Newest | undefined> {
  try {
    return await readNewest(cacheKey)
  } catch (error) {
    logWarning(`The job goes on without its cached memory: ${messageOf(error)}`)
    return undefined
  }
}

export async function installMemory(
  footprint: Footprint,
  memory: Memory,
  policy: Policy,
  mode: Mode,
): Promise<void> {
  const files = new Map(memory.files)
  if (policy.cache === 'true') {
    writePrivate(startingMemoryFile(footprint), encodeEntry(memory))
    if (!hasSummary(files)) files.set(SUMMARY, Buffer.from(BLANK_SUMMARY))
  }
  if (files.size === 0) return

  const folder = storeFolder(footprint.home, memory.store)
  const entries = [...files]
  // Left for Codex to write: it gets its own release's text, and the hook can see that a job is coming.
  writeFiles(
    folder,
    entries.filter(([name]) => name !== INSTRUCTIONS || memory.seed.has(name)),
  )
  if (mode === 'skip') return
  await writeBaseline(
    folder,
    memory.store,
    entries.filter(([name]) => !memory.waiting.has(name)),
  )
  writeFiles(
    prunedFilesIn(footprint.directory),
    entries.filter(([name]) => isPrunedElsewhere(name)),
  )
}

export function readStartingMemory(footprint: Footprint): Memory {
  return decodeEntry(fs.readFileSync(startingMemoryFile(footprint), 'utf8'))
}

function startingMemoryFile({ directory }: Footprint): string {
  return path.join(directory, 'starting-memory.json')
}
