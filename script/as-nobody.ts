// An ordinary user for a root who can make no mount namespace, as in Docker. as-runner.sh is the better way.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const NOBODY = { uid: 65534, gid: 65534 }
const REPOSITORY = path.resolve(import.meta.dirname, '..')
/** These variables name folders that only root can use. */
const ROOT_ONLY = /^(npm_|NPM_|XDG_)/

/** Runs a script of this repository as the user `nobody`, and returns its exit code. */
export function runAsNobody(script: string, args: string[]): number {
  if (spawnSync('true', NOBODY).status !== 0) {
    console.error(
      'This must not run as root, and root cannot become another user here. Start it as an ordinary user.',
    )
    return 1
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'guard-'))
  // Ctrl-C reaches the script too, and the scratch folder still has to go.
  process.on('SIGINT', () => undefined)
  try {
    fs.chownSync(scratch, NOBODY.uid, NOBODY.gid)
    const repository = isReadable(script) ? REPOSITORY : copyRepository(scratch)
    const relocate = (file: string): string => file.replace(`${REPOSITORY}/`, () => `${repository}/`)
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ROOT_ONLY.test(name))),
      PATH: process.env.PATH?.split(path.delimiter).map(relocate).filter(isReadable).join(path.delimiter),
      HOME: makeHome(scratch),
      TMPDIR: scratch,
      USER: 'nobody',
      LOGNAME: 'nobody',
    }
    const options = { ...NOBODY, cwd: repository, env, stdio: 'inherit' } as const
    const { error, status } = spawnSync(relocate(process.execPath), [relocate(script), ...args], options)
    if (error) console.error(`The user nobody cannot start Node: ${error.message}`)
    return status ?? 1
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

function isReadable(file: string): boolean {
  return spawnSync('test', ['-r', file], NOBODY).status === 0
}

function copyRepository(scratch: string): string {
  console.error(`Only root can read ${REPOSITORY}, so this runs on a copy. A clone elsewhere starts sooner.`)
  const copy = path.join(scratch, 'repository')
  execFileSync('cp', ['-RP', REPOSITORY, copy])
  execFileSync('chmod', ['-R', 'a+rX', copy])
  return copy
}

function makeHome(scratch: string): string {
  const home = path.join(scratch, 'home')
  fs.mkdirSync(home)
  fs.chownSync(home, NOBODY.uid, NOBODY.gid)
  // The repository still belongs to whoever cloned it.
  execFileSync('git', ['config', '--global', 'safe.directory', '*'], {
    ...NOBODY,
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
  })
  return home
}
