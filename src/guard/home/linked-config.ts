// If the `config` input may hold a secret, config.toml is a link for as long as the job runs. See secret-files.ts.
import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, DISPLACED } from '../../codex/home-layout.ts'
import { isInside, readTextLeniently, remove, replaceFile, statsOf } from '../../platform/files.ts'
import { logNotice } from '../../platform/log.ts'
import { isInRunnerTemp } from '../../platform/runner.ts'
import { hasMarks } from '../../platform/toml-marks.ts'
import type { GuardedHome } from './guarded-home.ts'
import { isSecretLink, secretFileIn, writeBehindLink, type GuardPlace } from './secret-files.ts'

/**
 * Where a file waits while a link has its place. The name is hidden, because an upload skips hidden files, and a pattern
 * that leaves out config.toml for the tokens in it would miss any other name.
 */
export function displacedFileOf(file: string): string {
  return path.join(path.dirname(file), `.${path.basename(file)}${DISPLACED}`)
}

/**
 * Makes config.toml a link to a secret file. In a home that is guarded in place, the old file waits beside the link,
 * with its owner and mode.
 */
export function moveConfigBehindLink(guarded: GuardedHome): void {
  const file = path.join(guarded.home, CONFIG_FILE)
  const draft = `${CONFIG_FILE}.${guarded.id}.tmp`
  writeBehindLink(guarded, CONFIG_FILE, fs.existsSync(file) ? fs.readFileSync(file) : '', draft)
  if (guarded.kind !== 'copy' && statsOf(file)) fs.renameSync(file, displacedFileOf(file))
  fs.renameSync(path.join(guarded.home, draft), file)
  if (isInRunnerTemp(guarded.home) && !isInside(guarded.directory, guarded.home))
    logNotice(
      `The "config" input may hold a token, and Codex has to read it at ${file}. An upload follows links, so leave config.toml out of any artifact, as you do auth.json.`,
    )
}

/** Puts the home's own config back in the place of the link. `content` is what the job's steps have made of it. */
export function putConfigBack(home: string, content?: Buffer): void {
  const file = path.join(home, CONFIG_FILE)
  const displaced = displacedFileOf(file)
  if (!isSecretLink(file)) {
    // A step has replaced or deleted the link. Without the guard, it would have done that to the config.
    if (statsOf(displaced)) remove(displaced)
    return
  }
  if (statsOf(displaced)) fs.renameSync(displaced, file)
  else fs.unlinkSync(file)
  const present = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)
  if (content && !content.equals(present)) replaceFile(file, content)
}

/**
 * Gives a notice if the `config` input now lies in the home itself. Programs such as `sed -i` replace a link with a
 * file.
 */
export function noteIfLinkWasReplaced({ home, directory }: GuardPlace): void {
  const file = path.join(home, CONFIG_FILE)
  if (!statsOf(secretFileIn(directory, CONFIG_FILE)) || isSecretLink(file)) return
  if (hasMarks(readTextLeniently(file)))
    logNotice(
      `A step replaced the link ${file} with a file that holds the "config" input. If a later step cached or uploaded the home, that copy holds any token from the input. Edit the config above the guard step, or with \`sed --follow-symlinks\`.`,
    )
}
