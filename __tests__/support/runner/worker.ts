// Plays Runner.Listener: starts the worker for one job, and talks to it through a pair of pipes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Writable } from 'node:stream'
import { onCleanUp } from '../cleanup.ts'
import { tree } from '../files.ts'
import type { Env } from '../job.ts'
import type { Machine } from './machine.ts'
import type { JobMessage } from './message.ts'

const MESSAGE_TYPES = { job: 1, cancel: 2 }
/** A worker lives for seconds, so .NET need not compile its hot methods again or keep idle threads spinning. */
const SHORT_LIVED = {
  DOTNET_TC_CallCounting: '0',
  DOTNET_EnableWriteXorExecute: '0',
  DOTNET_EnableDiagnostics: '0',
  DOTNET_ThreadPool_UnfairSemaphoreSpinLimit: '0',
}
const POLL_MS = 200

export async function runWorker(
  machine: Machine,
  job: JobMessage,
  env: Env,
  cancelWhen?: () => boolean,
): Promise<void> {
  const worker = spawn(machine.worker, ['spawnclient', '3', '4'], {
    cwd: machine.root,
    env: { ...SHORT_LIVED, ...machine.env, ...env },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe', 'pipe'],
  })
  const exit = once(worker, 'exit')
  const pipe = worker.stdio[3] as Writable
  // The worker may finish just as it is cancelled.
  pipe.on('error', () => undefined)
  pipe.write(frame('job', JSON.stringify(job)))

  const watch = setInterval(() => cancelWhen?.() && cancel(), POLL_MS)
  const cancel = (): void => {
    clearInterval(watch)
    pipe.write(frame('cancel', ''))
  }
  // Unlike a kill, this makes the worker end what its steps started.
  onCleanUp(() => (cancel(), exit))
  await exit
  clearInterval(watch)
}

/** The end of the worker's own diagnostics. */
export function workerLog({ root }: Machine): string {
  return Object.values(tree(`${root}/_diag`))
    .join('')
    .slice(-4000)
}

function frame(type: keyof typeof MESSAGE_TYPES, text: string): Buffer {
  const body = Buffer.from(text, 'utf16le')
  const header = Buffer.alloc(8)
  header.writeInt32LE(MESSAGE_TYPES[type], 0)
  header.writeInt32LE(body.length, 4)
  return Buffer.concat([header, body])
}
