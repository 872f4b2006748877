import fs from 'node:fs'
import path from 'node:path'
import { INSTRUCTIONS, isNote, isProduct, NOTES_FOLDER, RAW_MEMORIES, SUMMARY } from '../codex/stores.ts'
import { isFolder, isLink, realPath, statsOf, writeFiles } from '../platform/files.ts'
import { leadsOutOfWorkspace } from '../platform/runner.ts'
import { foldersOf, plainText, readFiles, sameContent, targetWithin, type Files } from '../memory/files.ts'
import type { Memory } from '../memory/memory.ts'
import { besideNamesake, noteId, notesById } from '../memory/notes.ts'
import { summaryOf } from '../memory/prompt.ts'
import { timesDeleted } from '../memory/tombstones.ts'

export interface Changes {
  write: Files
  remove: string[]
}

/** Makes `folder` a seed that goes on where `memory` is. Refuses before it has changed anything. */
export function exportMemory(memory: Memory, folder: string, isSeedFolder: boolean): Changes {
  if (leadsOutOfWorkspace(folder)) throw new Error('it is a link that leads out of the workspace.')
  if (statsOf(folder) && !isFolder(folder)) throw new Error('it is not a folder.')
  const root = realPath(folder)
  const changes = planExport(memory, readPresent(root, memory), isSeedFolder)
  for (const name of changes.write.keys()) refuseUnlessWritable(root, name)
  for (const name of changes.remove) fs.rmSync(path.join(root, name), { force: true })
  writeFiles(root, changes.write)
  return changes
}

/** `present` holds the folder's notes, and its versions of the files that the memory has or had. */
function planExport(memory: Memory, present: Files, isSeedFolder: boolean): Changes {
  const { files, seed, deleted } = memory
  const notes = notesById(memory)
  const isAsSeeded = (name: string, content: Buffer | undefined): boolean =>
    sameContent(content && plainText(content), seed.get(name))

  // A note that this memory has never held is someone else's, and stays.
  const isDoneWith = ([name, content]: [string, Buffer]): boolean => {
    if (!isNote(name))
      return name !== SUMMARY && isProduct(name) && !files.has(name) && isAsSeeded(name, content)
    const id = noteId(name, content)
    return notes.has(id) ? !notes.get(id)?.waiting : timesDeleted(deleted, id) > 0
  }
  const remove = [...present].filter(isDoneWith).map(([name]) => name)
  const staying = new Map([...present].filter(([name]) => !remove.includes(name)))
  const stayingIds = new Set([...staying].map((file) => noteId(...file)))

  const write: Files = new Map()
  // A seed needs a summary. If the memory's was withheld, the folder's own stays.
  for (const [name, raw] of present.has(SUMMARY) ? files : new Map(files).set(SUMMARY, summaryOf(memory))) {
    const content = plainText(raw)
    const found = staying.get(name)
    // Whatever a step has since done to such a file in the workspace is later than the job's copy of it.
    if (isSeedFolder && isAsSeeded(name, content) && (found || name !== SUMMARY)) continue
    if (isNote(name)) {
      const isWanted = memory.waiting.has(name) && !stayingIds.has(noteId(name, content))
      if (isWanted) write.set(found ? besideNamesake(name, content) : name, content)
    } else if (!isCodexsOwn(name, seed) && !sameContent(found && plainText(found), content)) {
      if (!found || isProduct(name) || isAsSeeded(name, found)) write.set(name, content)
    }
  }
  return { write, remove }
}

/** Codex writes these into every store, in words that change with its releases. */
function isCodexsOwn(name: string, seed: Files): boolean {
  return name === INSTRUCTIONS || (name === RAW_MEMORIES && !seed.has(name))
}

/** The folder may hold any amount besides, which is not read. */
function readPresent(root: string, { files, seed }: Memory): Files {
  const notesFolder = path.join(root, NOTES_FOLDER)
  const notes = isFolder(notesFolder) && !escapes(root, NOTES_FOLDER) ? readFiles(notesFolder).files : []
  const present: Files = new Map([...notes].map(([name, content]) => [`${NOTES_FOLDER}/${name}`, content]))
  for (const name of [SUMMARY, ...files.keys(), ...seed.keys()].filter((name) => !isNote(name))) {
    const file = path.join(root, name)
    if (!escapes(root, name) && statsOf(realPath(file))?.isFile()) present.set(name, fs.readFileSync(file))
  }
  return present
}

function escapes(root: string, name: string): boolean {
  return [...foldersOf(name), name]
    .map((part) => path.join(root, part))
    .some((file) => isLink(file) && !targetWithin(root, file))
}

function refuseUnlessWritable(root: string, name: string): void {
  if (escapes(root, name))
    throw new Error(`${name} would be written through a link that leads out of it. Remove that link.`)
  const isInTheWay = (folder: string): boolean =>
    !!statsOf(path.join(root, folder)) && !isFolder(path.join(root, folder))
  if (isFolder(path.join(root, name)) || foldersOf(name).some(isInTheWay)) {
    throw new Error(`another file or folder is in the way of ${name}.`)
  }
}
