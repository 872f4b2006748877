// Lets tests run commands as root, through the sudo rules that script/as-runner.sh sets up for them alone.
import fs from 'node:fs'
import os from 'node:os'
import { hasProgram, need } from './needs.ts'

const isRunner = process.getuid?.() === 61001 && os.userInfo().username === 'runner'
export const canBeRoot = isRunner && hasProgram('sudo') && fs.existsSync('/etc/sudoers')

/** A command that runs as root with exactly these variables. */
export function withSudo(command: string[], env: NodeJS.ProcessEnv = {}): string[] {
  need(canBeRoot, 'root, sudo and a mount namespace')
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  )
  return ['/usr/bin/sudo', '--non-interactive', 'env', '-i', ...variables, ...command]
}

/** Set `job.wrapper` to this to run its steps as a user for whom sudo fails. */
export const WITHOUT_SUDO = ['setpriv', '--no-new-privs']
