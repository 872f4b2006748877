// A machine with the runner installed on it.
import { which } from '@actions/io'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../cleanup.ts'
import { write } from '../files.ts'
import type { Env, Job } from '../job.ts'

const INSTALLED_WORKER = await which('Runner.Worker')
export const hasRunner = INSTALLED_WORKER !== ''

const SAY = 'echo "Stand-in for: ${0##*/} $*"'
/** Recipes run these commands, which need the network or change the kernel. Each is a `case` of its arguments. */
const PLAYED_COMMANDS = {
  gh: `"auth setup-git" | "pr create "* | "api --silent repos/"*/comments\\ *) [ "$GH_TOKEN" ] && ${SAY} ;;
    "api repos/"*"/permission --jq .permission") [ "$GH_TOKEN" ] && echo "$STAND_IN_PERMISSION" ;;`,
  npm: `"install --global @openai/codex@"*) ${SAY} ;;`,
  sudo: `"sysctl -w kernel.apparmor_restrict_unprivileged_userns=0") ${SAY} ;;`,
}

export interface Machine {
  root: string
  worker: string
  workspace: string
  /** ~/.codex */
  userHome: string
  env: Env
}

/** Its Codex comes from `image`, and its `~` starts as a copy of the one there. */
export function newMachine(image: Job): Machine {
  const root = tempFolder('runner-')
  const inRoot = (...parts: string[]): string => path.join(root, ...parts)
  installRunner(root)
  fs.cpSync(path.dirname(image.userHome), inRoot('home'), { recursive: true, verbatimSymlinks: true })
  for (const folder of ['tmp', 'played']) fs.mkdirSync(inRoot(folder))
  for (const [name, cases] of Object.entries(PLAYED_COMMANDS)) {
    const script = `#!/bin/bash\ncase "$*" in\n${cases}\n*) echo "Not played: ${name} $*"; exit 1 ;;\nesac\n`
    fs.writeFileSync(inRoot('played', name), script, { mode: 0o755 })
  }
  return {
    root,
    worker: inRoot('bin/Runner.Worker'),
    workspace: inRoot('work/app/app'),
    userHome: inRoot('home/.codex'),
    env: {
      PATH: `${inRoot('played')}:${image.env.PATH}`,
      HOME: inRoot('home'),
      TMPDIR: inRoot('tmp'),
      NODE_OPTIONS: image.env.NODE_OPTIONS,
    },
  }
}

/** The worker takes its root from its own real path, so it is copied, and its 80 MB of libraries are linked. */
function installRunner(root: string): void {
  const installed = path.dirname(fs.realpathSync(INSTALLED_WORKER))
  for (const folder of ['bin', 'externals/node20/bin'])
    fs.mkdirSync(path.join(root, folder), { recursive: true })
  for (const name of fs.readdirSync(installed)) {
    const place = name.startsWith('Runner.') ? fs.copyFileSync : fs.symlinkSync
    place(path.join(installed, name), path.join(root, 'bin', name))
  }
  // .NET looks here first, and so takes OpenSSL, ICU and libstdc++ from the conda prefix, not the machine.
  fs.symlinkSync(path.resolve(installed, '../..'), path.join(root, 'bin/netcoredeps'))
  fs.symlinkSync(process.execPath, path.join(root, 'externals/node20/bin/node'))
  write(root, { '.runner': JSON.stringify({ agentId: 1, agentName: 'stand-in', workFolder: 'work' }) })
}
