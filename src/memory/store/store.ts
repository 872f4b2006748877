// Puts a restored store into a home, and takes it out again. The store holds a list of what was written, its stamp,
// so a later job can take it out too, wherever the home has been carried.
import fs from 'node:fs'
import path from 'node:path'
import { INSTRUCTIONS, isBookkeeping, storeFolder, STORES, SUMMARY, type Store } from '../../codex/stores.ts'
import { filter, type Files } from '../model/file-map.ts'
import { besideNamesake } from '../model/notes.ts'
import { sha256 } from '../../platform/digest.ts'
import {
  isFolder,
  isWritable,
  namesIn,
  remove,
  removeIfEmpty,
  statsOf,
  writeFiles,
} from '../../platform/files.ts'
import { withoutNotes } from '../prompt/frame.ts'
import { readStore } from './listing.ts'

const STAMP = '.codex-memory-guard-'

export function newStamp(): string {
  return STAMP + Math.random().toString(36).slice(2, 10)
}

export function isStamp(name: string): boolean {
  return name.startsWith(STAMP)
}

/** Where the workflow's own store waits while the guard's has its name. */
function asideOf(folder: string): string {
  return `${folder}.before-guard`
}

export function makeRoomForStore(home: string, store: Store): void {
  const folder = storeFolder(home, store)
  if (statsOf(folder)) fs.renameSync(folder, asideOf(folder))
}

/** Adds these files to the stamp, and then writes them. */
export function writeStamped(folder: string, stamp: string, files: Files): void {
  fs.mkdirSync(folder, { recursive: true })
  fs.appendFileSync(path.join(folder, stamp), [...files].map((file) => `${digestOf(...file)}\n`).join(''))
  writeFiles(folder, files)
}

/** The files that are as one of these stamps says that a guard wrote them. */
export function stampedFiles(files: Files, stamps: Files): Files {
  const digests = new Set([...stamps.values()].flatMap((stamp) => String(stamp).split('\n')))
  return filter(
    files,
    (content, name) => stamps.has(name) || (stamps.size > 0 && digests.has(digestOf(name, content))),
  )
}

/** Removes what a guard restored into this home and nobody has changed, and puts the home's own store back. */
export function takeOutStores(home: string): void {
  for (const folder of STORES.map((store) => storeFolder(home, store))) {
    const aside = asideOf(folder)
    if (!statsOf(aside) && !namesIn(folder).some(isStamp)) continue
    const { files } = readStore(folder)
    const ours = stampedFiles(
      files,
      filter(files, (_, name) => isStamp(name)),
    )
    // Codex makes the others again, and its baseline and diff hold what was restored.
    const codexs = [INSTRUCTIONS, '.git', ...namesIn(folder).filter(isBookkeeping)]
    const paths = [...ours.keys(), ...(ours.size > 0 ? codexs : [])].map((name) => path.join(folder, name))
    // What a Codex that ran as root has made stays root's.
    for (const file of paths) if (isWritable(isFolder(file) ? file : path.dirname(file))) remove(file)
    const summary = ours.has(SUMMARY) ? undefined : files.get(SUMMARY)
    const plain = summary && withoutNotes(summary)
    if (plain && plain !== summary) fs.writeFileSync(path.join(folder, SUMMARY), plain)
    removeEmptyFolders(folder)
    if (!statsOf(aside)) continue
    if (statsOf(folder)) moveInto(folder, aside)
    fs.renameSync(aside, folder)
  }
}

/** Merges two folders. A file whose name is taken goes beside its namesake. */
function moveInto(from: string, to: string): void {
  if (statsOf(from)?.isDirectory() && isFolder(to)) {
    for (const name of namesIn(from)) moveInto(path.join(from, name), path.join(to, name))
    fs.rmdirSync(from)
  } else if (statsOf(to)) {
    moveInto(from, besideNamesake(to, Buffer.from(from + Date.now())))
  } else {
    fs.renameSync(from, to)
  }
}

function removeEmptyFolders(folder: string): void {
  if (!statsOf(folder)?.isDirectory() || !isWritable(folder)) return
  for (const name of namesIn(folder)) removeEmptyFolders(path.join(folder, name))
  removeIfEmpty(folder)
}

function digestOf(name: string, content: Buffer): string {
  return sha256(Buffer.concat([Buffer.from(name), content])).slice(0, 16)
}
