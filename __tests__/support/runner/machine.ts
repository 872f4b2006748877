// A machine with the runner installed on it.
import { which } from '@actions/io'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../cleanup.ts'
import { write } from '../files.ts'
import type { Env, Job } from '../job.ts'
import { installPlayedCommands } from './played-commands.ts'

const INSTALLED_WORKER = await which('Runner.Worker')
export const hasRunner = INSTALLED_WORKER !== ''

export interface MachineOptions {
  /** False for a machine on which only `npm install` or openai/codex-action puts Codex on PATH. */
  codexInstalled?: boolean
  /** Gives the user `guest` an empty home that only the jobs of this machine see. Needs `canMakeUsers`. */
  secondUser?: boolean
}

export interface Machine {
  root: string
  worker: string
  workspace: string
  /** ~/.codex */
  userHome: string
  env: Env
  secondUser: boolean
}

/** Its Codex comes from `image`, and its `~` starts as a copy of the one there. */
export function newMachine(
  image: Job,
  { codexInstalled = true, secondUser = false }: MachineOptions,
): Machine {
  const root = tempFolder('runner-')
  const inRoot = (...parts: string[]): string => path.join(root, ...parts)
  installRunner(root)
  fs.cpSync(path.dirname(image.userHome), inRoot('home'), { recursive: true, verbatimSymlinks: true })
  fs.mkdirSync(inRoot('tmp'))
  // As on hosted machines, the group `runner` can reach the folders of the runner.
  fs.chmodSync(root, 0o750)
  const imageBin = path.join(image.root, 'bin')
  const played = installPlayedCommands(inRoot('played'), fs.realpathSync(`${imageBin}/codex`))
  const folders = image.env.PATH?.split(':').filter((folder) => codexInstalled || folder !== imageBin) ?? []
  return {
    root,
    worker: inRoot('bin/Runner.Worker'),
    workspace: inRoot('work/app/app'),
    userHome: inRoot('home/.codex'),
    secondUser,
    env: {
      ...played,
      PATH: [inRoot('played'), ...folders].join(':'),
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
