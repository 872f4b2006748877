// What a test needs beyond Node, npm and git. A test that lacks it is reported as skipped, except in CI.
// The demo and the soak use these files too, so nothing here imports jest.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { BUNDLED_BWRAP } from '../../script/bundled-bwrap.ts'

declare global {
  /** What the running test lacks. skipping-environment.js makes this set, and reads it after each test. */
  var unmetNeeds: Set<string> | undefined
}

/** The part of a job's PATH that belongs to the machine. */
const SYSTEM_FOLDERS = ['/usr/bin', '/bin']
const OPTIONAL_PROGRAMS = /(?<![\w.-])(busybox|jq|nsenter|python3|setpriv|unshare|zstd)(?![\w.=:/-])/g
export const SANDBOX = "user namespaces, for Codex's sandbox"

let sandboxStarts: boolean | undefined

export function hasProgram(name: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => fs.existsSync(path.join(folder, name)))
}

/** Docker, and Ubuntu from 24.04 on, refuse the user namespaces that Codex needs to run a command on Linux. */
export function canSandbox(): boolean {
  if (process.platform !== 'linux') return true
  // Codex prefers the bubblewrap of the machine to its own.
  const bwrap = hasProgram('bwrap') ? 'bwrap' : BUNDLED_BWRAP
  const namespaces = ['--unshare-user', '--unshare-pid', '--unshare-net']
  sandboxStarts ??= spawnSync(bwrap, [...namespaces, '--ro-bind', '/', '/', 'true']).status === 0
  return sandboxStarts
}

/** Ends the running test as skipped unless `available`. */
export function need(available: boolean, what: string): void {
  if (available) return
  globalThis.unmetNeeds?.add(what)
  throw new Error(`This needs ${what}.`)
}

export function needProgram(name: string): void {
  need(hasProgram(name), name)
}

/** Ends the running test as skipped if a command, or a script in it, names a program that the machine lacks. */
export function needProgramsOf(command: string[]): void {
  const named = new Set(command.join(' ').match(OPTIONAL_PROGRAMS))
  named.forEach(needProgram)
}

/** For code that must not throw, such as a server. The test goes on, and is reported as skipped when it ends. */
export function noteUseOfSandbox(): void {
  if (!canSandbox()) globalThis.unmetNeeds?.add(SANDBOX)
}

/** Such a test should stop waiting, as what it waits for may be unable to happen. */
export function willBeSkipped(): boolean {
  return !!globalThis.unmetNeeds?.size
}
