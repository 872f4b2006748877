import fs from 'node:fs'
import path from 'node:path'
import { writeBaseline } from '../../codex/baseline.ts'
import { isProduct, SUMMARY, type Store } from '../../codex/stores.ts'
import { remove } from '../../platform/files.ts'
import { changedFiles, filter, type Files } from '../model/file-map.ts'
import { noteNameOf } from '../model/layout.ts'
import type { Note } from '../model/notes.ts'
import { writeStamped } from './store.ts'

/** Brings a store that holds `present` up to `files`, with `addition` after the summary. */
export function writeStore(
  folder: string,
  stamp: string,
  present: Files,
  files: Files,
  addition: string,
): Files {
  const outdated = filter(present, (_, name) => isProduct(noteNameOf(name)) && !files.has(name))
  for (const name of outdated.keys()) remove(path.join(folder, name))
  const summary = Buffer.concat([files.get(SUMMARY) as Buffer, Buffer.from(addition)])
  writeStamped(folder, stamp, changedFiles(present, files).set(SUMMARY, summary))
  const written = new Map([...filter(present, (_, name) => !outdated.has(name)), ...files])
  return written.set(stamp, fs.readFileSync(path.join(folder, stamp)))
}

/** Codex consolidates what differs from the store's baseline, so that is to be exactly these notes. False without git. */
export function offerToAgent(folder: string, store: Store, files: Files, notes: Note[]): Promise<boolean> {
  const offered = new Set(notes.map(({ content }) => content))
  return writeBaseline(folder, store, [...filter(files, (content) => !offered.has(content))])
}
