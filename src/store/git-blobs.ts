import { objectsFolder } from '../codex/baseline.ts'
import { isFolder, remove } from '../platform/files.ts'
import { git, gitInit } from '../platform/git.ts'
import { scratchFolder } from '../platform/runner.ts'
import { MAX_BYTES, type Files } from '../memory/files.ts'

/** The guard's baseline and Codex's can both be there. */
const MAX_BLOB_BYTES = 2 * MAX_BYTES

/**
 * Reads a store's loose and packed blobs through an empty repository, so that git never sees the store's own config.
 * None is ever saved, so those that are half written or do not fit are passed over.
 */
export async function readGitBlobs(folder: string): Promise<Files> {
  const blobs: Files = new Map()
  if (!isFolder(objectsFolder(folder))) return blobs
  const gitDir = scratchFolder()
  try {
    await gitInit(gitDir)
    const options = { env: { GIT_OBJECT_DIRECTORY: objectsFolder(folder) }, ignoreFailure: true }
    const listing = await git(gitDir, ['cat-file', '--batch-all-objects', '--batch-check'], options)
    let input = ''
    let room = MAX_BLOB_BYTES
    for (const [, id, size] of listing.toString().matchAll(/^(\w+) blob (\d+)$/gm)) {
      if (Number(size) > room) continue
      room -= Number(size)
      input += `${id}\n`
    }
    if (!input) return blobs

    const stream = await git(gitDir, ['cat-file', '--batch=%(objectname) %(objectsize)'], {
      ...options,
      input: Buffer.from(input),
    })
    for (let at = 0, end; (end = stream.indexOf('\n', at)) !== -1;) {
      const [id, size] = stream.toString('latin1', at, end).split(' ')
      const length = Number(size)
      if (length > 0) blobs.set(`.git/objects (object ${id})`, stream.subarray(end + 1, end + 1 + length))
      at = end + 1 + (length >= 0 ? length + 1 : 0)
    }
    return blobs
  } finally {
    remove(gitDir)
  }
}
