import { spawn, type ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { onCleanUp } from './cleanup.ts'
import { needProgramsOf, willBeSkipped } from './needs.ts'

export interface Exit {
  code: number | null
  stdout: string
  stderr: string
  ms: number
}

export type Running = Promise<Exit> & { child: ChildProcess }

export function start(
  command: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv; input?: string } = {},
): Running {
  needProgramsOf(command)
  const startedAt = performance.now()
  const child = spawn(command[0] ?? '', command.slice(1), { cwd: options.cwd, env: options.env })
  onCleanUp(() => child.kill())
  child.stdin.on('error', () => undefined).end(options.input)
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
  const exit = new Promise<Exit>((resolve, reject) => {
    child
      .on('error', reject)
      .on('close', (code) => resolve({ code, ...output, ms: performance.now() - startedAt }))
  })
  return Object.assign(exit, { child })
}

/** Signals Codex itself: some releases run it as a child of their Node launcher. Linux only. */
export function signalCodex({ child }: Running, signal: NodeJS.Signals): void {
  if (child.exitCode !== null || child.signalCode !== null) return
  const isLauncher = fs.readFileSync(`/proc/${child.pid}/cmdline`, 'utf8').startsWith('node\0')
  const inner =
    isLauncher && parseInt(fs.readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8'))
  if (inner) process.kill(inner, signal)
  else child.kill(signal)
}

export async function waitFor(what: string, condition: () => boolean, limitMs = 30_000): Promise<void> {
  for (const deadline = Date.now() + limitMs; !condition(); await sleep(5)) {
    if (Date.now() > deadline || willBeSkipped()) throw new Error(`Gave up waiting for ${what}`)
  }
}

/** The command lines, or environments, of running processes that mention a path. Linux only. */
export function processesUsing(folder: string, part: 'cmdline' | 'environ' = 'cmdline'): string[] {
  const commandLine = (pid: string): string => {
    try {
      return fs.readFileSync(`/proc/${pid}/${part}`, 'utf8')
    } catch {
      return ''
    }
  }
  return fs
    .readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(commandLine)
    .filter((line) => line.includes(folder))
}
