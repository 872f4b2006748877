import { spawnSync } from 'node:child_process'

const INSIDE = 'CODEX_MEMORY_GUARD_OFFLINE'
const LOOPBACK_ONLY = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh']

export function isOffline(): boolean {
  return !!process.env[INSIDE]
}

/** Starts this script again in a network namespace that has only loopback, where one can be made. */
export function goOffline(args: string[] = process.argv.slice(2)): void {
  if (isOffline()) return
  const unshare = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']
  if (spawnSync('unshare', [...unshare, ...LOOPBACK_ONLY, 'true']).status !== 0) {
    console.error(
      'No network namespace can be made here. Codex and act are still told to contact no outside host.',
    )
    return
  }
  const command = [...unshare, ...LOOPBACK_ONLY, process.execPath, process.argv[1] ?? '', ...args]
  const env = { ...process.env, [INSIDE]: '1' }
  process.exit(spawnSync('unshare', command, { stdio: 'inherit', env }).status ?? 1)
}
