// The guard's edits to a home's config files, and how they are undone.
import fs from 'node:fs'
import path from 'node:path'
import { HOOKS_FILE } from '../../codex/home-layout.ts'
import { stringifyHooksJson, withoutHooks } from '../../codex/hook-config.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import { isReadable, readTextLeniently, remove, replaceFile, writeFiles } from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { undoMarked } from '../../platform/toml-marks.ts'
import * as toml from '../../platform/toml.ts'
import type { GuardedHome } from './guarded-home.ts'
import { configFilesIn } from './setup.ts'

/** Gives a file a new meaning, and keeps its text from before and after in the guard's directory. */
export async function editFile(
  { home, directory }: GuardedHome,
  name: string,
  to: toml.TomlTable,
): Promise<void> {
  const file = path.join(home, name)
  const before = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)
  const { editToml } = await import('../../platform/toml-edit.lazy.ts')
  const after = Buffer.from(name === HOOKS_FILE ? stringifyHooksJson(to) : editToml(String(before), to))
  writeFiles(directory, Object.entries({ [`before/${name}`]: before, [`after/${name}`]: after }))
  replaceFile(file, after)
}

/** Undoes the edits of any guard step. A file that the guard `added` goes if nothing else has been written to it. */
export function undoEdits({ home, directory }: GuardedHome, added: string[]): void {
  for (const name of [...configFilesIn(home), HOOKS_FILE]) {
    const file = path.join(home, name)
    if (!isReadable(file) || !fs.statSync(file).isFile()) continue
    const now = fs.readFileSync(file)
    // Marks and hooks both have the guard's name in them.
    if (!now.includes('codex-memory-guard') && !fs.existsSync(path.join(directory, 'after', name))) continue
    const unmarked = undoMarked(now)
    const undone = unmarked.equals(now) ? (undoByMeaning(file, directory) ?? now) : unmarked
    if (undone.equals(now)) continue
    if (undone.length === 0 && added.includes(name)) remove(file)
    else replaceFile(file, undone)
  }
}

/** JSON cannot have marks, and a program that rewrites TOML drops them with every other comment. */
function undoByMeaning(file: string, directory: string): Buffer | undefined {
  const name = path.basename(file)
  const read = (each: string): toml.TomlTable =>
    name === HOOKS_FILE ? (parseJsonObject(readTextLeniently(each)) ?? {}) : toml.readTomlLeniently(each)
  const saved = path.join(directory, 'before', name)
  const [now, before, after] = [read(file), read(saved), read(path.join(directory, 'after', name))]
  const changes = toml.differences(before, after)
  // A step that replaced the file, rather than rewrote it, may have chosen one of the guard's values itself.
  const isRewritten =
    changes.every((keys) => toml.sameToml(toml.valueAt(now, ...keys), toml.valueAt(after, ...keys))) &&
    (changes.length > 1 || Object.keys(before).every((key) => key in now))
  const restored = (isRewritten ? changes : []).reduce(
    (next, keys) => toml.withValue(next, keys, toml.valueAt(before, ...keys)),
    withoutHooks(now, isGuardHook),
  )
  if (restored === now) return undefined
  const rest = toml.withoutEmptyTables(restored, before)
  if (fs.existsSync(saved) && toml.sameToml(rest, before)) return fs.readFileSync(saved)
  return Buffer.from(name === HOOKS_FILE ? stringifyHooksJson(restored) : toml.stringifyToml(rest))
}
