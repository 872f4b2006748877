import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onCleanUp } from './cleanup.ts'
import type { Job } from './job.ts'
import { withSudo } from './root.ts'

/** Runs `setUp` as root in a new mount namespace, in which the steps of the job then run as `runner`. */
export async function usePrivateMounts(job: Job, setUp: string, parameters: string[] = []): Promise<void> {
  const script = `${setUp}\necho $$; exec cat`
  const [sudo = '', ...args] = withSudo(['unshare', '--mount', 'sh', '-ec', script, 'sh', ...parameters])
  const holder = spawn(sudo, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  onCleanUp(() => (holder.stdin.end(), once(holder, 'close')))
  const pid = String(await once(holder.stdout, 'data')).trim()

  job.user = 'root'
  job.wrapper = [
    ...['nsenter', `--target=${pid}`, '--mount', `--wdns=${job.workspace}`],
    ...['setpriv', '--reuid=runner', '--regid=runner', '--init-groups'],
  ]
}
