import fs from 'node:fs'
import path from 'node:path'
import { isProduct, isPrunedElsewhere, NOTES_FOLDER } from '../../codex/stores.ts'
import { planExport, type Changes, type ExportRequest } from '../model/export-plan.ts'
import { foldersOf, type Files } from '../model/file-map.ts'
import { RECORDS } from '../model/layout.ts'
import { isFolder, isLink, realPath, statsOf, writeFiles } from '../../platform/files.ts'
import { grouped } from '../../platform/text.ts'
import { MAX_BYTES, MAX_FOLDER_FILES, targetWithin } from './listing.ts'
import { readFolder } from './read-folder.ts'

/** Writes the memory to a folder. If it refuses, it does so before it has changed anything. */
export function exportTo(folder: string, request: ExportRequest): Changes {
  const present = readFolder(folder, { wants: canHoldMemory }).files
  const changes = planExport(present, request)
  refuseUnreadableResult(present, changes)
  const root = realPath(folder)
  for (const name of changes.write.keys()) refuseUnlessWritable(root, name)
  writeFiles(root, changes.write)
  for (const name of changes.remove) fs.rmSync(path.join(root, name), { force: true })
  return changes
}

/** No later run could start from a folder that is past the limits. */
function refuseUnreadableResult(present: Files, { write, remove }: Changes): void {
  const files = new Map([...present, ...write])
  for (const name of remove) files.delete(name)
  const entries = files.size + new Set(files.keys().flatMap(foldersOf)).size
  const bytes = files.values().reduce((total, { length }) => total + length, 0)
  if (entries <= MAX_FOLDER_FILES && bytes <= MAX_BYTES) return
  throw new Error(
    `with the notes of this job and of the cache, it would have ${grouped(entries)} files and ${grouped(bytes)} bytes, and the limits are ${grouped(MAX_FOLDER_FILES)} files and 50 MiB. ` +
      `Nothing was written. Delete old notes from that folder in git, or from the cache with the show-and-forget.yml recipe.`,
  )
}

/** Whether an export has to read this entry. The folder may hold any amount besides, which is not read. */
function canHoldMemory(name: string): boolean {
  const isWithin = (folder: string): boolean =>
    `${folder}/`.startsWith(`${name}/`) || name.startsWith(`${folder}/`)
  return (
    isProduct(name) || isPrunedElsewhere(name) || [NOTES_FOLDER, RECORDS, 'rollout_summaries'].some(isWithin)
  )
}

function refuseUnlessWritable(root: string, name: string): void {
  const folders = foldersOf(name).map((folder) => path.join(root, folder))
  if ([...folders, path.join(root, name)].some((file) => isLink(file) && !targetWithin(root, file)))
    throw new Error(`${name} would be written through a link that leads out of it. Remove that link.`)
  if (isFolder(path.join(root, name)) || folders.some((folder) => statsOf(folder) && !isFolder(folder)))
    throw new Error(`another file or folder is in the way of ${name}.`)
}
