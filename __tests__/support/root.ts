// The way back to root for tests that script/as-runner.sh started. The machine's own sudo rules are never used.
import os from 'node:os'

export const canBeRoot = process.getuid?.() === 61001 && os.userInfo().username === 'runner'

/** A command that runs as root with exactly these variables. */
export function withSudo(command: string[], env: NodeJS.ProcessEnv = {}): string[] {
  if (!canBeRoot) throw new Error('This needs root. Start the tests as root, in a mount namespace.')
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  )
  return ['/usr/bin/sudo', '--non-interactive', 'env', '-i', ...variables, ...command]
}

/** A job's `wrapper` for a runner whose user has no sudo. */
export const WITHOUT_SUDO = ['setpriv', '--no-new-privs']
