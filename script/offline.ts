import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { installOfficialNode, OFFICIAL_NODE } from './official-node.ts'

const INSIDE = 'CODEX_MEMORY_GUARD_OFFLINE'
const IS_ROOT = process.getuid?.() === 0
const LOOPBACK_UP = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
/** Other users keep their uid, after which Codex names its folders in /tmp, and drop what let them set up the link. */
const UNSHARE = IS_ROOT
  ? ['--net', '--mount', ...LOOPBACK_UP]
  : [
      '--net',
      '--map-current-user',
      '--keep-caps',
      ...LOOPBACK_UP,
      'setpriv',
      '--ambient-caps=-all',
      '--inh-caps=-all',
    ]

export function isOffline(): boolean {
  return !!process.env[INSIDE]
}

/** Starts this script again in a network namespace that has only loopback, where one can be made. */
export function goOffline(args: string[] = process.argv.slice(2), node = [process.execPath]): void {
  if (isOffline()) return
  if (spawnSync('unshare', [...UNSHARE, 'true']).status !== 0) {
    console.error(
      'No network namespace can be made here. Codex and act are still told to contact no outside host.',
    )
    return
  }
  const command = [...UNSHARE, ...node, process.argv[1] ?? '', ...args]
  const env = { ...process.env, [INSIDE]: '1' }
  process.exit(spawnSync('unshare', command, { stdio: 'inherit', env }).status ?? 1)
}

/** Goes offline on the runner's build of Node, and not as root, which would hide faults of ownership and access. */
export function goOfflineAsRunner(args?: string[]): void {
  if (process.platform !== 'linux') return goOffline(args)
  installOfficialNode()
  const asRunner = IS_ROOT ? ['bash', path.join(import.meta.dirname, 'as-runner.sh')] : []
  goOffline(args, [...asRunner, OFFICIAL_NODE])
}
