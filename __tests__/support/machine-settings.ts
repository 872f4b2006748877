import fs from 'node:fs'
import path from 'node:path'
import { write } from './files.ts'
import type { Job } from './job.ts'
import { usePrivateMounts } from './private-mounts.ts'

/**
 * Gives this job's steps an /etc/codex that holds `files`, in a mount namespace of their own. It needs `canBeRoot`.
 * Returns the folder behind /etc/codex, where a test can change the files later.
 */
export async function useMachineSettings(job: Job, files: Record<string, string>): Promise<string> {
  const settings = path.join(job.root, 'etc-codex')
  fs.mkdirSync(settings)
  write(settings, files)
  // The overlay makes the mount point, which the real /etc must not get. It does not show the test users' files.
  const layer = path.join(job.root, 'etc-layer')
  fs.mkdirSync(path.join(layer, 'codex'), { recursive: true })
  const setUp = `cp -p /etc/passwd /etc/group "$1"
    mount -t overlay -o "lowerdir=$1:/etc" none /etc
    mount --bind "$2" /etc/codex`
  await usePrivateMounts(job, setUp, [layer, settings])
  return settings
}
