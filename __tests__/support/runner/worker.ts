// Plays Runner.Listener: starts the worker for one job, and talks to it through a pair of pipes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onCleanUp } from '../cleanup.ts'
import { tree } from '../files.ts'
import type { Env } from '../job.ts'
import { withSudo } from '../root.ts'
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
/** sudo closes every descriptor but the standard ones, so the two pipes travel as those. */
const WITH_PIPES = ['sh', '-c', 'exec "$@" 3<&0 4>&1 < /dev/null > /dev/null', 'sh']
const MOUNT_GUEST_HOME = `mkdir -p /home/guest; mount -t tmpfs -o mode=750,uid=guest,gid=guest none /home/guest
  exec setpriv --reuid=runner --regid=runner --init-groups "$@"`
const WITH_GUEST_HOME = ['unshare', '--mount', 'sh', '-ec', MOUNT_GUEST_HOME, 'sh']

export async function runWorker(
  machine: Machine,
  job: JobMessage,
  env: Env,
  cancelWhen?: () => boolean,
): Promise<void> {
  const variables = { ...SHORT_LIVED, ...machine.env, ...env }
  const command = [...WITH_PIPES, machine.worker, 'spawnclient', '3', '4']
  const [program = '', ...args] = machine.secondUser
    ? withSudo([...WITH_GUEST_HOME, ...command], variables)
    : command
  const worker = spawn(program, args, {
    cwd: machine.root,
    env: variables,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const exit = once(worker, 'exit')
  const pipe = worker.stdin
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
