import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { canBeRoot, withSudo } from './root.ts'

const tasks: (() => unknown)[] = []

export function onCleanUp(task: () => unknown): void {
  tasks.push(task)
}

export async function cleanUp(): Promise<void> {
  for (const task of tasks.splice(0).reverse()) await task()
}

export function tempFolder(name = 'guard-'): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), name)))
  onCleanUp(() => remove(folder))
  return folder
}

function remove(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true })
  } catch {
    // A step left a folder that is read-only or belongs to root, or a process that is just ending wrote a last file.
    const script = [
      'sh',
      '-c',
      'chmod -Rf u+rwx "$1"; rm -rf "$1" || { sleep 1; rm -rf "$1"; }',
      'sh',
      folder,
    ]
    const [program = '', ...args] = canBeRoot ? withSudo(script) : script
    execFileSync(program, args)
  }
}
