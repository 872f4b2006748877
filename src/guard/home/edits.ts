// Edits to the config files of a home, and how they are undone.
import fs from 'node:fs'
import path from 'node:path'
import { mayHoldSecret } from '../../codex/config-secrets.ts'
import { CONFIG_FILE, HOOKS_FILE } from '../../codex/home-layout.ts'
import { stringifyHooksJson, withoutHooks } from '../../codex/hook-config.ts'
import { isReadable, readTextLeniently, remove, replaceFile } from '../../platform/files.ts'
import { undoMarked } from '../../platform/toml-marks.ts'
import * as toml from '../../platform/toml.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import { putConfigBack } from './linked-config.ts'
import { linksToOwnSecret, secretFileIn, writeSecretFile, type GuardPlace } from './secret-files.ts'
import { configFilesIn, parseHooksFile } from './setup.ts'

/** The text of an edited file is saved as it was at these two moments. */
type Moment = 'before' | 'after'

function labelOf(name: string, moment: Moment): string {
  return `${moment}-${name}`
}

/** Whether a guard may have edited this text. Marked lines and hook commands both hold the name of the action. */
export function mentionsGuard(text: string): boolean {
  return text.includes('codex-memory-guard')
}

/** Edits a file so that it parses as `wanted`. */
export async function editFile(
  { home, directory }: GuardPlace,
  name: string,
  wanted: toml.TomlTable,
): Promise<void> {
  const file = path.join(home, name)
  const before = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)
  const { editToml } = await import('../../platform/toml-edit.lazy.ts')
  const after = name === HOOKS_FILE ? stringifyHooksJson(wanted) : editToml(String(before), wanted)
  writeSecretFile(directory, labelOf(name, 'before'), before)
  writeSecretFile(directory, labelOf(name, 'after'), after)
  replaceFile(file, after)
}

/** Undoes the edits of any guard step. A file that a guard `added` is removed if nothing else has been written to it. */
export function undoEdits(place: GuardPlace, added: string[]): void {
  const { home } = place
  // A link from an earlier run leads nowhere, so the config that it displaced is put back at once. The link of this run
  // stays until the edits behind it are undone, so that no secret enters the home.
  const isLinked = linksToOwnSecret(place, CONFIG_FILE)
  if (!isLinked) putConfigBack(home)
  for (const name of [...configFilesIn(home), HOOKS_FILE]) undoEditsOf(place, name, added.includes(name))
  const config = path.join(home, CONFIG_FILE)
  if (isLinked) putConfigBack(home, fs.existsSync(config) ? fs.readFileSync(config) : undefined)
}

function undoEditsOf({ home, directory }: GuardPlace, name: string, wasAdded: boolean): void {
  const file = path.join(home, name)
  if (!isReadable(file) || !fs.statSync(file).isFile()) return
  const now = fs.readFileSync(file)
  const wasEdited = fs.existsSync(secretFileIn(directory, labelOf(name, 'after')))
  if (!wasEdited && !mentionsGuard(String(now))) return
  const unmarked = undoMarked(now)
  const undone = unmarked.equals(now) ? (undoWithoutMarks(file, directory) ?? now) : unmarked
  if (undone.equals(now)) return
  if (undone.length === 0 && wasAdded) remove(file)
  else replaceFile(file, undone)
}

/**
 * JSON cannot have marks, and a program that rewrites TOML drops them with every other comment. Such a file is compared
 * with its saved texts. Returns undefined if there is nothing to undo.
 */
function undoWithoutMarks(file: string, directory: string): Buffer | undefined {
  const name = path.basename(file)
  const parse = (each: string): toml.TomlTable =>
    name === HOOKS_FILE ? parseHooksFile(readTextLeniently(each)) : toml.readTomlLeniently(each)
  const savedBefore = secretFileIn(directory, labelOf(name, 'before'))
  const now = parse(file)
  const before = parse(savedBefore)
  const after = parse(secretFileIn(directory, labelOf(name, 'after')))

  const edits = toml.differences(before, after)
  const intact = edits.filter((keys) =>
    toml.sameToml(toml.valueAt(now, ...keys), toml.valueAt(after, ...keys)),
  )
  // A step that replaced the file, rather than rewrote it, may have chosen one of the same values itself.
  const isRewritten =
    intact.length === edits.length && (edits.length > 1 || Object.keys(before).every((key) => key in now))
  const toUndo = intact.filter((keys) => isRewritten || mayHoldSecret(toml.valueAt(after, ...keys), keys))
  const restored = toUndo.reduce(
    (next, keys) => toml.withValue(next, keys, toml.valueAt(before, ...keys)),
    withoutHooks(now, isGuardHook),
  )
  if (restored === now) return undefined
  const rest = toml.withoutEmptyTables(restored, before)
  if (fs.existsSync(savedBefore) && toml.sameToml(rest, before)) return fs.readFileSync(savedBefore)
  return Buffer.from(name === HOOKS_FILE ? stringifyHooksJson(restored) : toml.stringifyToml(rest))
}
