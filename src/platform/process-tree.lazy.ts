import { which } from '@actions/io'
import { spawn, spawnSync } from 'node:child_process'

export interface ProcessTree {
  /** Resolves with the end of its stderr, once it and all that it started are gone. */
  ended: Promise<{ code: number | null; stderr: string }>
  kill: () => void
}

const STDERR_KEPT = 4000
const isWindows = process.platform === 'win32'

/** Starts a program so that it can be ended with all its children. @actions/exec gives no handle on one. Undefined if it is not on PATH. */
export async function startTree(
  name: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<ProcessTree | undefined> {
  const program = await which(name)
  if (!program) return undefined
  // npm installs a .cmd file on Windows, which only a shell can run.
  const child = spawn(isWindows ? [`"${program}"`, ...args].join(' ') : program, isWindows ? [] : args, {
    cwd,
    env,
    shell: isWindows,
    detached: !isWindows,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const kill = (): void => {
    if (!child.pid) return
    try {
      if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
      else process.kill(-child.pid, 'SIGKILL')
    } catch {
      // None of them is left.
    }
  }
  let stderr = ''
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_KEPT)))
  const ended = new Promise<Awaited<ProcessTree['ended']>>((resolve, reject) => {
    child
      .on('error', reject)
      .on('exit', kill)
      .on('close', (code) => resolve({ code, stderr }))
  })
  return { ended, kill }
}
