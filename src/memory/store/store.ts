// Puts a restored store into a home, and takes it out again. The store holds a list of what was written, its stamp,
// so a later job can take it out too, wherever the home has been carried.
import fs from 'node:fs'
import path from 'node:path'
import { INSTRUCTIONS, isBookkeeping, storeFolder, STORES, SUMMARY, type Store } from '../../codex/stores.ts'
import { DISPLACED } from '../../codex/home-layout.ts'
import { filter, type Files } from '../model/file-map.ts'
import { besideNamesake } from '../model/notes.ts'
import { isStamp, STAMP_PREFIX } from '../model/wipes.ts'
import { codeOf } from '../../platform/errors.ts'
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

const ADDITION_LINE = 'notes were appended to the summary\n'

export function newStamp(): string {
  return STAMP_PREFIX + Math.random().toString(36).slice(2, 10)
}

/** Where a store that the home already had lies while the restored store has its name. */
function asideOf(folder: string): string {
  return folder + DISPLACED
}

export function makeRoomForStore(home: string, store: Store): void {
  const folder = storeFolder(home, store)
  if (statsOf(folder)) fs.renameSync(folder, asideOf(folder))
}

/** Adds these files to the stamp, and then writes them. */
export function writeStamped(folder: string, stamp: string, files: Files): void {
  fs.mkdirSync(folder, { recursive: true })
  fs.appendFileSync(path.join(folder, stamp), [...files].map((file) => `${stampLineOf(...file)}\n`).join(''))
  writeFiles(folder, files)
}

export function stampAddition(folder: string, stamp: string): void {
  fs.appendFileSync(path.join(folder, stamp), ADDITION_LINE)
}

/** The files that are as one of these stamps says that a guard wrote them. */
export function stampedFiles(files: Files, stamps: Files): Files {
  const lines = new Set([...stamps.values()].flatMap((stamp) => String(stamp).split('\n')))
  return filter(
    files,
    (content, name) => stamps.has(name) || (stamps.size > 0 && lines.has(stampLineOf(name, content))),
  )
}

/** Removes what a guard restored into this home and nobody has changed, and puts the home's own store back. */
export function takeOutStores(home: string): void {
  for (const folder of STORES.map((store) => storeFolder(home, store))) {
    const aside = asideOf(folder)
    if (!statsOf(aside) && !namesIn(folder).some(isStamp)) continue
    const { files } = readStore(folder)
    const stamps = filter(files, (_, name) => isStamp(name))
    const stamped = stampedFiles(files, stamps)
    // A summary that a step has edited, and any backup of it, can hold the appended notes in any shape.
    const hasAddition = stamps.values().some((stamp) => stamp.includes(ADDITION_LINE))
    const summaries = [...files.keys()].filter((name) => hasAddition && name.startsWith(SUMMARY))
    // Codex writes its instructions, baseline and diff again when it needs them, and the last two hold what was
    // restored.
    const generated = [INSTRUCTIONS, '.git', ...namesIn(folder).filter(isBookkeeping)]
    const paths = (stamped.size > 0 ? generated : []).map((name) => path.join(folder, name))
    for (const name of [...stamped.keys(), ...summaries]) unlinkIfAllowed(folder + path.sep + name)
    // What a Codex that ran as root has made cannot be removed.
    for (const file of paths) if (isWritable(isFolder(file) ? file : path.dirname(file))) remove(file)
    const summary = stamped.has(SUMMARY) || hasAddition ? undefined : files.get(SUMMARY)
    const plain = summary && withoutNotes(summary)
    if (plain && plain !== summary) fs.writeFileSync(path.join(folder, SUMMARY), plain)
    removeEmptyFolders(folder)
    if (!statsOf(aside)) continue
    if (statsOf(folder)) moveInto(folder, aside)
    fs.renameSync(aside, folder)
  }
}

function unlinkIfAllowed(file: string): void {
  try {
    fs.unlinkSync(file)
  } catch (error) {
    if (!['EACCES', 'EPERM', 'ENOENT'].includes(codeOf(error) ?? '')) throw error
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

function stampLineOf(name: string, content: Buffer): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256')
  return hash.update(name).update(content).digest('hex').slice(0, 16)
}
