import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { remove, withOpen } from '../../platform/files.ts'
import { branchesOfRun } from './branches.ts'
import type { Call } from './calls.ts'
import { failureIn, type Failure } from './failure.ts'
import { startCacheProcess, type CacheProcess } from './process.ts'
import { CURRENT_ARCHIVE, type Cache, type CacheAccess } from './cache.ts'
import { MAX_ENTRY_BYTES } from './entry.ts'
import type { EntryText } from './entry-text.ts'

/**
 * The time limit for all calls together. With the time to start and to clean up, the cache takes under a minute of a
 * step.
 */
const LIMIT_SECONDS = 55
const FIRST_PAUSE_MS = 250
/** The time that a retry must have left, so that it ends with an answer from the service and not at the time limit. */
const LAST_CALL_MS = 3000
const UPLOAD_RETRIES = 2
const READ_BYTES = 64 * 1024

/** Gives `work` the runner's cache, for a limited time. */
export async function withCache<T>(cacheKey: string, work: (access: CacheAccess) => Promise<T>): Promise<T> {
  const service = startCacheProcess(LIMIT_SECONDS)
  try {
    return await work({
      cache: clientOf(service),
      cacheKey,
      branches: branchesOfRun(),
      nowMs: Date.now(),
    })
  } finally {
    await service.stop()
  }
}

function clientOf({ entryFile, deadlineMs, send }: CacheProcess): Cache {
  /** Waits before another try. False if there is to be none. */
  const pause = async (failure: Failure, retries: number): Promise<boolean> => {
    const worthIt = failure.kind === 'rate-limit' || (failure.keySpent && retries < UPLOAD_RETRIES)
    const pauseMs = Math.max(failure.retryAfterMs, FIRST_PAUSE_MS * 2 ** retries * (1 + Math.random() / 2))
    if (!worthIt || Date.now() + pauseMs + LAST_CALL_MS > deadlineMs) return false
    await sleep(pauseMs)
    return true
  }

  const call = async (request: Call): Promise<{ key?: string; failure?: Failure }> => {
    for (let retries = 0; ; retries++) {
      if (request.action === 'download') remove(entryFile)
      const reply = await send(request)
      const failure = failureIn(reply)
      if (!failure || failure.keySpent || !(await pause(failure, retries))) return { key: reply.key, failure }
    }
  }

  let spentKeys = 0
  return {
    async find(keys, archive) {
      const { key, failure } = await call({ action: 'find', keys, archive })
      if (failure) throw new Error(failure.message)
      return key
    },
    async download(key, archive) {
      const { failure } = await call({ action: 'download', keys: [key], archive })
      if (failure && failure.kind !== 'bad-archive') throw new Error(failure.message)
      const stats = fs.lstatSync(entryFile, { throwIfNoEntry: false })
      const whole = !failure && stats?.isFile() && stats.size <= MAX_ENTRY_BYTES
      return whole ? piecesOf(entryFile) : undefined
    },
    async upload(key, text) {
      // A download may have left a link here.
      remove(entryFile)
      withOpen(fs.openSync(entryFile, 'w'), (descriptor) => {
        for (const piece of text) fs.writeFileSync(descriptor, piece)
      })
      const { key: saved, failure } = await call({ action: 'upload', keys: [key], archive: CURRENT_ARCHIVE })
      if (saved && !failure) return true
      if (failure?.kind === 'taken' || (failure?.keySpent && (await pause(failure, spentKeys++))))
        return false
      throw new Error(failure?.message ?? 'the cache service did not accept the entry')
    },
  }
}

function* piecesOf(file: string): EntryText {
  const decoder = new (process.getBuiltinModule('node:string_decoder').StringDecoder)()
  const bytes = Buffer.allocUnsafe(READ_BYTES)
  const descriptor = fs.openSync(file, 'r')
  try {
    for (let size; (size = fs.readSync(descriptor, bytes)) > 0;) yield decoder.write(bytes.subarray(0, size))
  } finally {
    fs.closeSync(descriptor)
  }
}
