import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { onCleanUp } from './cleanup.ts'
import type { Job } from './job.ts'
import { canBeRoot, withSudo, WITHOUT_SUDO } from './root.ts'

export const canMakeUsers = canBeRoot

/** Gives the second user, `guest`, a home folder that only this job's steps see. */
export async function runAsRunner(job: Job): Promise<{ dropSudo: () => void }> {
  fs.chmodSync(job.root, 0o750)
  const setUp = `mkdir -p /home/guest; mount -t tmpfs -o mode=750,uid=guest,gid=guest none /home/guest
    echo $$; exec cat`
  const [sudo = '', ...args] = withSudo(['unshare', '--mount', 'sh', '-ec', setUp])
  const holder = spawn(sudo, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  onCleanUp(() => (holder.stdin.end(), once(holder, 'close')))
  const pid = String(await once(holder.stdout, 'data')).trim()

  job.user = 'root'
  job.wrapper = [
    ...['nsenter', `--target=${pid}`, '--mount', `--wdns=${job.workspace}`],
    ...['setpriv', '--reuid=runner', '--regid=runner', '--init-groups'],
  ]
  return { dropSudo: () => job.wrapper.push(...WITHOUT_SUDO) }
}
