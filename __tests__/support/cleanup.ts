import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const tasks: (() => unknown)[] = []

export function onCleanUp(task: () => unknown): void {
  tasks.push(task)
}

export async function cleanUp(): Promise<void> {
  for (const task of tasks.splice(0).reverse()) await task()
}

export function tempFolder(name = 'guard-'): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), name)))
  onCleanUp(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}
