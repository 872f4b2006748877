import fs from 'node:fs'
import type { Job } from './job.ts'
import { usePrivateMounts } from './private-mounts.ts'
import { canBeRoot, WITHOUT_SUDO } from './root.ts'

export const canMakeUsers = canBeRoot

/** Gives the second user, `guest`, a home folder that only this job's steps see. */
export async function runAsRunner(job: Job): Promise<{ dropSudo: () => void }> {
  fs.chmodSync(job.root, 0o750)
  const setUp = `mkdir -p /home/guest; mount -t tmpfs -o mode=750,uid=guest,gid=guest none /home/guest`
  await usePrivateMounts(job, setUp)
  return { dropSudo: () => job.wrapper.push(...WITHOUT_SUDO) }
}
