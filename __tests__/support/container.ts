// Containers without Docker: a chroot with Docker's capabilities, and the folders and paths that the runner gives one.
// As under Docker, no user namespace can be made inside, so Codex's sandbox cannot start.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { exists, write } from './files.ts'
import type { Env, Job } from './job.ts'
import { start } from './process.ts'
import { canBeRoot, withSudo } from './root.ts'

export type Image = 'Debian' | 'Debian without git' | 'BusyBox'
/** From the path inside the container to the folder outside. */
type Mounts = Record<string, string>

const BUSYBOX = '/bin/busybox'
export const canRunContainers = canBeRoot && exists(BUSYBOX)

const CAPABILITIES =
  `-all chown dac_override fowner fsetid kill setgid setuid setpcap net_bind_service net_raw
  sys_chroot mknod audit_write setfcap`.replace(/\s+/g, ',+')
const MOUNT_AND_ENTER = `root=$1; shift; mount --bind "$root" "$root"
  while [ "$1" != -- ]; do mkdir -p "$root$3"; mount -o "$1" "$2" "$root$3"; shift 3; done
  shift; exec "$@"`

/** A job with `container:`. Every step runs in it, and so does the guard. `volumes` are as in the workflow. */
export function containerJob(job: Job, image: Image, volumes: Mounts = {}): Job {
  return inside(job, image, {
    '/__w/app/app': job.workspace,
    '/__w/_temp': job.temp,
    '/__w/_temp/_runner_file_commands': path.join(job.root, 'commands'),
    '/__w/_actions/guard/dist': path.join(job.action, 'dist'),
    '/__e/node24/bin': path.dirname(job.node),
    '/github/home': path.dirname(job.userHome),
    ...volumes,
  })
}

/** A step that uses a Docker action. It gets the job's variables, but not the runner's `~`. */
export function dockerAction(job: Job): Job {
  const home = path.join(job.temp, '_github_home')
  fs.mkdirSync(home, { recursive: true })
  return inside(job, 'Debian', {
    '/github/home': home,
    '/github/workspace': job.workspace,
    '/github/runner_temp': job.temp,
  })
}

/** The `-v`, `-e` and `--user` flags of `docker run`. */
export interface DockerFlags {
  mounts: Mounts
  env?: Env
  uid?: number
  /** The paths inside the container whose mounts are read-only. */
  readOnly?: string[]
}

/** A container that a step starts. It gets no variable but those of the flags, and no path is translated. */
export function dockerRun(job: Job, flags: DockerFlags): Job {
  return inside(job, 'Debian', flags.mounts, flags)
}

function inside(job: Job, image: Image, mounts: Mounts, flags?: DockerFlags): Job {
  const root = fs.mkdtempSync(path.join(job.root, 'container-'))
  fs.chmodSync(root, 0o755)
  const binds = [
    ...Object.entries(installImage(root, image, job)).map(([inner, outer]) => ['bind,ro', outer, inner]),
    ...Object.entries(mounts).map(([inner, outer]) => [
      flags?.readOnly?.includes(inner) ? 'bind,ro' : 'bind',
      outer,
      inner,
    ]),
    ...['/proc', '/dev'].map((folder) => ['rbind', folder, folder]),
  ]
  // The runner translates paths in variables and arguments, and never in files.
  const translate = (text: string): string => {
    if (flags) return text
    const [inner = '', outer = ''] =
      Object.entries(mounts).find(([, outer]) => `${text}/`.startsWith(`${outer}/`)) ?? []
    return inner + text.slice(outer.length)
  }

  const container = Object.create(job) as Job
  container.run = (command, env = {}, cwd = job.workspace) => {
    const variables: Env = flags
      ? { PATH: '/usr/bin', HOME: '/tmp', ...flags.env, ...env }
      : { ...job.env, PATH: '/usr/bin', HOME: '/github/home', TMPDIR: undefined, ...env }
    const assignments = Object.entries(variables).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${translate(value)}`,
    )
    const enter = [
      'setpriv',
      `--bounding-set=${CAPABILITIES}`,
      'unshare',
      `--root=${root}`,
      `--wd=${flags && !(cwd in mounts) ? '/tmp' : translate(cwd)}`,
      ...(flags?.uid ? [`--setuid=${flags.uid}`, `--setgid=${flags.uid}`] : []),
    ]
    const mount = ['unshare', '--mount', 'sh', '-ec', MOUNT_AND_ENTER, 'sh', root, ...binds.flat(), '--']
    return start(
      withSudo([...mount, ...enter, '/usr/bin/env', '-i', ...assignments, ...command.map(translate)]),
    )
  }
  container.shell = (script, env) => container.run(['sh', '-euc', script], env)
  return container
}

/** Fills `root` with links to this machine's programs, and to the job's Codex. Returns the folders that they need. */
function installImage(root: string, image: Image, job: Job): Mounts {
  write(root, { 'etc/passwd': 'root:x:0:0::/root:/bin/sh\n' })
  for (const folder of ['usr/bin', 'tmp', 'root']) fs.mkdirSync(path.join(root, folder), { recursive: true })
  fs.chmodSync(path.join(root, 'tmp'), 0o1777)
  const libraries = ['lib', 'lib64'].filter((name) => exists('/usr', name))
  for (const name of ['bin', ...libraries]) fs.symlinkSync(`usr/${name}`, path.join(root, name))

  const link = (target: string, name: string): void =>
    fs.symlinkSync(target, path.join(root, 'usr/bin', name))
  if (image === 'BusyBox') {
    for (const name of execFileSync(BUSYBOX, ['--list'], { encoding: 'utf8' }).trim().split('\n'))
      link('/opt/bin/busybox', name)
  } else {
    const missing = ['sudo', 'zstd', 'unzstd', 'node', 'codex', ...(image === 'Debian' ? [] : ['git'])]
    for (const name of fs.readdirSync('/usr/bin')) if (!missing.includes(name)) link(`/opt/bin/${name}`, name)
  }
  link('/opt/codex/bin/codex', 'codex')
  return {
    ...Object.fromEntries(libraries.map((name) => [`/usr/${name}`, `/usr/${name}`])),
    '/opt/bin': '/usr/bin',
    '/opt/codex': path.resolve(fs.realpathSync(path.join(job.root, 'bin/codex')), '../..'),
  }
}
