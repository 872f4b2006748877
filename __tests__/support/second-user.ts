import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { onCleanUp } from './cleanup.ts'
import { read, REPO, write } from './files.ts'
import type { Job } from './job.ts'

const RUNNER = 61001
const GUEST = 61002

export const canMakeUsers =
  spawnSync('unshare', ['--mount', 'setpriv', `--reuid=${RUNNER}`, 'true']).status === 0 &&
  spawnSync('sudo', ['--version']).status === 0

/**
 * Runs a job's steps as `runner`, who has sudo, beside a second user, `guest`. Both exist only in a private mount
 * namespace, so the machine's own accounts, sudoers and /home are never touched.
 */
export async function runAsRunner(job: Job): Promise<{ dropSudo: () => void }> {
  const { root } = job
  const without = (file: string): string => read(file).replace(/^(runner|guest):.*\n/gm, '')
  write(root, {
    'etc/passwd': `${without('/etc/passwd')}runner:*:${RUNNER}:${RUNNER}::${root}/user:/bin/bash\nguest:*:${GUEST}:${GUEST}::/home/guest:/bin/bash\n`,
    'etc/group': `${without('/etc/group')}runner:x:${RUNNER}:guest\nguest:x:${GUEST}:\n`,
    'etc/sudoers': `Defaults env_reset, !fqdn, secure_path="${root}/node/bin:/usr/sbin:/usr/bin:/sbin:/bin"\nrunner ALL=(ALL) NOPASSWD: ALL\n`,
  })
  const setUp = `set -e
    chown -hR ${RUNNER}:${RUNNER} "$1"; chmod 750 "$1"; chown root:root "$1"/etc/*; chmod 440 "$1/etc/sudoers"
    mkdir "$1/action" "$1/node"; mount --bind "$2" "$1/action"; mount --bind "$3" "$1/node"
    for file in passwd group sudoers; do mount --bind "$1/etc/$file" "/etc/$file"; done
    mount -t tmpfs -o mode=755 none /home; install -d -m 750 -o guest -g guest /home/guest
    echo ready; exec cat`
  const nodePrefix = path.dirname(path.dirname(process.execPath))
  const holder = spawn('unshare', ['--mount', 'sh', '-c', setUp, 'sh', root, REPO, nodePrefix], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  onCleanUp(() => (holder.stdin.end(), once(holder, 'close')))
  await once(holder.stdout, 'data')

  const codex = path.join(root, 'bin/codex')
  const launcher = fs.readlinkSync(codex).replace(REPO, `${root}/action`)
  fs.rmSync(codex)
  fs.symlinkSync(launcher, codex)
  // It names a file in the repository, which this user may not be able to reach.
  delete job.env.NODE_OPTIONS
  job.action = `${root}/action`
  job.node = `${root}/node/bin/node`
  job.env.PATH = `${root}/bin:${root}/node/bin:/usr/bin:/bin`
  job.wrapper = [
    ...['nsenter', `--target=${holder.pid}`, '--mount', `--wdns=${job.workspace}`],
    ...['setpriv', `--reuid=${RUNNER}`, `--regid=${RUNNER}`, '--init-groups'],
  ]
  return { dropSudo: () => write(root, { 'etc/sudoers': 'Defaults !fqdn\n' }) }
}
