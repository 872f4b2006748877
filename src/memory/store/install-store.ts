import fs from 'node:fs'
import path from 'node:path'
import { writeBaseline } from '../../codex/baseline.ts'
import { isProduct, SUMMARY, type Store } from '../../codex/stores.ts'
import { remove } from '../../platform/files.ts'
import { changedFiles, filter, type Files } from '../model/file-map.ts'
import { noteNameOf } from '../model/layout.ts'
import type { Note } from '../model/notes.ts'
import { STORE_MARKER, STORE_MARKER_TEXT } from '../model/wipes.ts'
import type { KnownFiles } from './listing.ts'
import { stampAddition, writeStamped } from './store.ts'

/** Brings a store that holds `present` up to `files`, with `addition` after the summary. */
export function writeStore(
  folder: string,
  stamp: string,
  present: Files,
  files: Files,
  addition: string,
): KnownFiles {
  const startedAtMs = Date.now()
  const outdated = filter(present, (_, name) => isProduct(noteNameOf(name)) && !files.has(name))
  for (const name of outdated.keys()) remove(path.join(folder, name))
  const summary = Buffer.concat([files.get(SUMMARY) as Buffer, Buffer.from(addition)])
  const marker = Buffer.from(STORE_MARKER_TEXT)
  // The marker goes last, so that a note which is newer than the marker was written by the job.
  writeStamped(folder, stamp, changedFiles(present, files).set(SUMMARY, summary).set(STORE_MARKER, marker))
  if (addition) stampAddition(folder, stamp)
  const written = new Map([...filter(present, (_, name) => !outdated.has(name)), ...files])
  return {
    files: written.set(STORE_MARKER, marker).set(stamp, fs.readFileSync(path.join(folder, stamp))),
    writtenMs: { from: startedAtMs, to: fs.statSync(path.join(folder, STORE_MARKER)).ctimeMs },
  }
}

/** Codex consolidates what differs from the store's baseline, so that is to be exactly these notes. False without git. */
export function offerToAgent(folder: string, store: Store, files: Files, notes: Note[]): Promise<boolean> {
  const offered = new Set(notes.map(({ content }) => content))
  return writeBaseline(folder, store, [...filter(files, (content) => !offered.has(content))])
}
