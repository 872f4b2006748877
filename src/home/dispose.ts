import fs from 'node:fs'
import path from 'node:path'
import { isConfigFile, SECRET_ENTRIES } from '../codex/home-layout.ts'
import { namesIn, remove, writePrivate } from '../platform/files.ts'
import { redactor } from '../secrets.ts'
import { isGuardHome, type Footprint } from './footprint.ts'

/** If a step has swapped the home for a link, what it points to is not ours to clear. */
export function unlinkReplacedHome(home: string): void {
  if (fs.lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(home)
}

export function removeCredentials(home: string): void {
  for (const name of SECRET_ENTRIES) remove(path.join(home, name))
}

export function removeFootprint({ directory, home, homeExisted }: Footprint): void {
  if (homeExisted) for (const name of namesIn(home)) remove(path.join(home, name))
  else remove(home)
  remove(directory)
}

/** For `keep-home`: a config file can hold a provider's or an MCP server's token. */
export function keepHome({ directory, home }: Footprint, secrets: string[]): void {
  const redact = redactor(secrets)
  for (const name of namesIn(home).filter(isConfigFile)) {
    const file = path.join(home, name)
    const text = redact(fs.readFileSync(file, 'utf8'))
    // Replaced rather than rewritten, in case a step made it a link to a file that is not ours.
    remove(file)
    writePrivate(file, text)
  }
  if (path.dirname(home) !== directory) remove(directory)
}

/** After a failure in the main step, when the home's path may not be ours yet. */
export function abandonFootprint(footprint: Footprint): void {
  if (isGuardHome(footprint.home)) removeFootprint(footprint)
  else remove(footprint.directory)
}
