import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import path from 'node:path'
import { objectsFolder } from '../codex/baseline.ts'
import { isFolder, remove } from '../platform/files.ts'
import { git, gitInit } from '../platform/git.ts'
import { scratchFolder } from '../platform/runner.ts'
import { MAX_BYTES, type Files } from './files.ts'

export interface Hit {
  file: string
  kind: string
}

// The preset's one filter obeys `secretlint-disable` comments, which the agent could write.
const SCANNERS = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }))

/** Looks for credentials in a store's files, their names and its git objects. Never returns a value. */
export async function scanStore(folder: string, files: Files, knownSecrets: string[]): Promise<Hit[]> {
  // It would keep marks for every rule and file.
  secretLintProfiler.setEnabled(false)
  const hits: Hit[] = []
  for (const [name, content] of [...files, ...(await readGitObjects(folder))]) {
    const kind = await findSecret(name, content.toString(), knownSecrets)
    const kindInName = await findSecret('name', name, knownSecrets)
    if (kindInName) hits.push({ file: 'the name of a file', kind: kindInName })
    else if (kind) hits.push({ file: name, kind })
  }
  return hits
}

async function findSecret(
  filePath: string,
  content: string,
  knownSecrets: string[],
): Promise<string | undefined> {
  if (knownSecrets.some((secret) => content.includes(secret))) return "one of this job's credentials"
  const { messages } = await lintSource({
    source: { filePath, content, ext: path.extname(filePath), contentType: 'text' },
    options: { config: { rules: SCANNERS }, noPhysicFilePath: true, maskSecrets: true },
  })
  return messages[0]?.ruleId.replace('@secretlint/secretlint-rule-', 'matches the secretlint rule ')
}

/** Reads loose and packed objects through an empty repository, so that git never sees the store's own config. */
async function readGitObjects(folder: string): Promise<Files> {
  const objects: Files = new Map()
  if (!isFolder(objectsFolder(folder))) return objects
  const gitDir = scratchFolder()
  try {
    await gitInit(gitDir)
    // No object is ever saved, so one that a killed Codex left half written is no reason to lose the notes.
    const options = { env: { GIT_OBJECT_DIRECTORY: objectsFolder(folder) }, ignoreFailure: true }
    const all = (format: string): Promise<Buffer> =>
      git(gitDir, ['cat-file', '--batch-all-objects', format], options)
    const sizes = (await all('--batch-check=%(objectsize)')).toString().split('\n')
    // The guard's baseline and Codex's can both be there.
    if (sizes.reduce((total, size) => total + (Number(size) || 0), 0) > 2 * MAX_BYTES) {
      throw new Error("the store's git objects are larger than the limit of 100 MiB")
    }
    const stream = await all('--batch=%(objectname) %(objectsize)')
    for (let at = 0, end; (end = stream.indexOf('\n', at)) !== -1;) {
      const [id, size] = stream.toString('latin1', at, end).split(' ')
      const length = Number(size)
      if (length > 0) objects.set(`.git/objects (object ${id})`, stream.subarray(end + 1, end + 1 + length))
      at = end + 1 + (length >= 0 ? length + 1 : 0)
    }
    return objects
  } finally {
    remove(gitDir)
  }
}
