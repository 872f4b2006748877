// The way back to root for tests that script/as-runner.sh started. The machine's own sudo rules are never used.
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

/** A job's `wrapper` for a runner whose user has no sudo. */
export const WITHOUT_SUDO = ['setpriv', '--no-new-privs']
