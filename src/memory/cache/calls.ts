import type { Archive } from './cache.ts'

// What passes between a step and the process in which @actions/cache runs.

/** The cache's version hashes this literal path, so it must be the same in every run and every release. */
export const ENTRY_FILE = 'memory.json'

/** The program is a megabyte that most jobs never run. Compressed, it costs their unpacking next to nothing. */
export const PACKED_SERVICE = 'cache-service.js.zst'

export interface Call {
  action: 'find' | 'download' | 'upload'
  keys: string[]
  archive: Archive
}

export interface Reply {
  /** The key that was found, downloaded or saved. */
  key?: string
  /** Each message that the library printed. It swallows errors, so only these tell an outage from a miss. */
  log: string[]
  /** The last HTTP response. The library often drops the status, and even hands the body of a refusal to tar. */
  response?: { status: number; retryAfter: string | undefined }
}
