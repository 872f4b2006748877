// Sharing files with another user, and acting as one.
import fs from 'node:fs'
import { readablePathsIn, statsOf } from './files.ts'

export const OWN_UID = process.getuid?.() ?? 0

/** The entry and all below it. No link is followed. */
export function pathsUnder(entry: string): string[] {
  return [entry, ...(statsOf(entry)?.isDirectory() ? readablePathsIn(entry).flatMap(pathsUnder) : [])]
}

/** Passes over a link, and over a file that is missing or belongs to another user. */
export function addPermissions(file: string, bits: number): void {
  const stats = statsOf(file)
  if (stats?.uid === OWN_UID && !stats.isSymbolicLink()) fs.chmodSync(file, stats.mode | bits)
}

/** Gives the entries that exist, and all below them, to a user. It needs root or sudo. */
export async function changeOwner(uid: number, entries: string[]): Promise<void> {
  const present = entries.filter(statsOf)
  if (present.length === 0) return
  const { run } = await import('./programs.lazy.ts')
  const args = ['-hR', String(uid), ...present]
  await (OWN_UID === 0 ? run('chown', args) : run('sudo', ['-n', 'chown', ...args]))
}

/** The arguments with which sudo runs a command as a user, and never asks for a password. */
export function sudoArguments(uid: number): string[] {
  return ['-n', '-u', `#${uid}`]
}

export async function runAs(uid: number, command: string[], env?: Record<string, string>): Promise<Buffer> {
  const { run } = await import('./programs.lazy.ts')
  return run('sudo', [...sudoArguments(uid), ...command], { env })
}
