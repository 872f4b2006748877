import fs from 'node:fs'
import path from 'node:path'
import { isProduct, isPrunedElsewhere, NOTES_FOLDER } from '../../codex/stores.ts'
import { planExport, type Changes, type ExportRequest } from '../model/export-plan.ts'
import { foldersOf } from '../model/file-map.ts'
import { RECORDS } from '../model/layout.ts'
import { isFolder, isLink, realPath, statsOf, writeFiles } from '../../platform/files.ts'
import { targetWithin } from './listing.ts'
import { readFolder } from './read-folder.ts'

/** Refuses before it has changed anything. */
export function exportTo(folder: string, request: ExportRequest): Changes {
  const changes = planExport(readFolder(folder, canHoldMemory).files, request)
  const root = realPath(folder)
  for (const name of changes.write.keys()) refuseUnlessWritable(root, name)
  writeFiles(root, changes.write)
  for (const name of changes.remove) fs.rmSync(path.join(root, name), { force: true })
  return changes
}

/** The folder may hold any amount besides, which is not read. */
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
