import * as core from '@actions/core'
import { currentHome, defaultHome } from '../../codex/home-layout.ts'
import { logInfo } from '../../platform/log.ts'
import { knownSecrets, redactor, secretsInLogin } from '../../secrets/known.ts'

/**
 * Prints the stack of an unexpected error, masked, and nothing for a message meant for the user.
 * `secrets` are those that can no longer be found, because their files have been removed.
 */
export function printStack(error: unknown, secrets: string[] = []): void {
  if (!(error instanceof Error) || isDeliberate(error)) return
  for (const line of mask(error.stack ?? '', secrets).split('\n')) logInfo(line)
}

/** A message for the user is a plain Error. JavaScript and libraries throw subclasses, and Node adds a code. */
function isDeliberate(error: Error): boolean {
  return error.constructor === Error && !('code' in error)
}

export function mask(text: string, secrets: string[] = []): string {
  const known = [...knownSecrets(currentHome(), defaultHome()), ...secretsInLogin(core.getInput('auth-json'))]
  return redactor([...secrets, ...known])(text)
}
