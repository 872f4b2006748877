import type { Branches } from './branches.ts'
import type { EntryText } from './entry-text.ts'

/** How an entry is packed. The cache keeps each kind of archive apart, as if the others did not exist. */
export type Archive = 'gzip' | 'zstd' | 'windows-gzip' | 'windows-zstd'

/** The one kind that every runner can read and write. */
export const CURRENT_ARCHIVE: Archive = 'gzip'
/**
 * The other kinds that release 1.0.0 saved, since it let the runner choose. Only Windows can ask for the Windows kinds.
 */
export const FORMER_ARCHIVES: Archive[] =
  process.platform === 'win32' ? ['zstd', 'windows-gzip', 'windows-zstd'] : ['zstd']

/** GitHub's cache. Each function throws if the service cannot be used. */
export interface Cache {
  /** The key of the most recent entry under the first of up to ten prefixes that has one. */
  find: (prefixes: string[], archive: Archive) => Promise<string | undefined>
  /** Undefined if the entry is gone, or its archive does not hold it. The text must be read before the next call. */
  download: (key: string, archive: Archive) => Promise<EntryText | undefined>
  /** False if the key is taken, by another run or by an upload that broke off. */
  upload: (key: string, text: EntryText) => Promise<boolean>
}

/** Where a memory is kept, as one step sees it. */
export interface CacheAccess {
  cache: Cache
  cacheKey: string
  branches: Branches
  nowMs: number
}
