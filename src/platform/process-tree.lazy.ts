import { which } from '@actions/io'
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { sudoArguments } from './users.ts'

interface ProcessTree {
  /** Resolves with the end of its stderr, once it and all that it started are gone. */
  ended: Promise<{ code: number | null; stderr: string }>
  kill: () => void
}

interface TreeOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  /** The uid as which sudo is to run the program. */
  user?: number
}

const STDERR_KEPT = 4000
const isWindows = process.platform === 'win32'

/**
 * This process may not signal those of another user. So a shell of that user ends its own process group, which holds
 * nothing else, as soon as its stdin closes. That also happens if this process is killed.
 */
const RUN_UNTIL_STDIN_CLOSES = `exec 3<&0
(read -r line <&3; kill -KILL 0) &
cd "$1" && PATH=$2 && shift 2 && exec "$@" 3<&- </dev/null`

/**
 * Starts a program so that it can be ended with all its children, for which @actions/exec gives no handle. Returns
 * undefined if it is not on PATH.
 */
export async function startTree(
  name: string,
  args: string[],
  options: TreeOptions,
): Promise<ProcessTree | undefined> {
  const program = await which(name)
  if (!program) return undefined
  const { user } = options
  const child =
    user === undefined ? spawnAsSelf(program, args, options) : spawnAs(user, program, args, options)
  const kill = (): void => (child.stdin ? void child.stdin.destroy() : killGroup(child))
  let stderr = ''
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_KEPT)))
  const ended = new Promise<Awaited<ProcessTree['ended']>>((resolve, reject) => {
    child
      .on('error', reject)
      .on('exit', kill)
      .on('close', (code) => resolve({ code, stderr }))
  })
  return { ended, kill }
}

function spawnAsSelf(program: string, args: string[], { cwd, env }: TreeOptions): ChildProcess {
  // npm installs a .cmd file on Windows, which only a shell can run.
  return spawn(isWindows ? [`"${program}"`, ...args].join(' ') : program, isWindows ? [] : args, {
    cwd,
    env,
    shell: isWindows,
    detached: !isWindows,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
}

/** The variables are passed by name, because anyone can read a command line. sudo always replaces PATH. */
function spawnAs(user: number, program: string, args: string[], { cwd, env }: TreeOptions): ChildProcess {
  const names = Object.keys(env).filter((name) => name !== 'PATH')
  const shell = ['sh', '-c', RUN_UNTIL_STDIN_CLOSES, 'sh', cwd, env.PATH ?? '', program, ...args]
  return spawn('sudo', [...sudoArguments(user), '-H', `--preserve-env=${names.join(',')}`, ...shell], {
    cwd: '/',
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'pipe'],
  })
}

function killGroup({ pid }: ChildProcess): void {
  if (!pid) return
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    else process.kill(-pid, 'SIGKILL')
  } catch {
    // None of them is left.
  }
}
