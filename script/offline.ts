import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { runAsNobody } from './as-nobody.ts'
import { BUNDLED_BWRAP } from './bundled-bwrap.ts'

const INSIDE = 'CODEX_MEMORY_GUARD_OFFLINE'
const IS_ROOT = process.getuid?.() === 0

/** Without `ip`, the flag is written to sysfs, which shows the network of the process that mounted it. */
const LOOPBACK_UP = `ip link set lo up 2> /dev/null ||
  unshare --mount sh -c 'mount -t sysfs none /sys && echo 1 > /sys/class/net/lo/flags'`
/** For root. Unlike bubblewrap, it leaves sudo working. */
const UNSHARE = ['unshare', '--net', '--mount', 'sh', '-ec', `${LOOPBACK_UP}\nexec "$@"`, 'sh']
/** Needs no other program, and brings loopback up by itself. */
const BUBBLEWRAP = [BUNDLED_BWRAP, '--dev-bind', '/', '/', '--unshare-net']
const AS_RUNNER = [...UNSHARE, 'bash', path.join(import.meta.dirname, 'as-runner.sh')]

/** Whether this process is the one that was started again inside the namespace. */
export function isOffline(): boolean {
  return !!process.env[INSIDE]
}

/** Starts this script again in a network namespace that has only loopback, where one can be made. */
export function goOffline(args: string[] = process.argv.slice(2)): void {
  if (isOffline()) return
  const wrapper = (IS_ROOT ? [UNSHARE, BUBBLEWRAP] : [BUBBLEWRAP]).find(canStart)
  if (wrapper) restartInside(wrapper, args)
  console.error(
    'No network namespace can be made here. Codex and act are still told to contact no outside host.',
  )
}

/** Goes offline, and not as root, which would hide faults of ownership and access. */
export function goOfflineAsRunner(args: string[] = process.argv.slice(2)): void {
  if (isOffline()) return
  if (!IS_ROOT) return goOffline(args)
  if (canStart(AS_RUNNER)) restartInside(AS_RUNNER, args)
  process.exit(runAsNobody(process.argv[1] ?? '', args))
}

function canStart([program = '', ...options]: string[]): boolean {
  return spawnSync(program, [...options, process.execPath, '--version']).status === 0
}

function restartInside([program = '', ...options]: string[], args: string[]): never {
  const command = [...options, process.execPath, process.argv[1] ?? '', ...args]
  const env = { ...process.env, [INSIDE]: '1' }
  process.exit(spawnSync(program, command, { stdio: 'inherit', env }).status ?? 1)
}
