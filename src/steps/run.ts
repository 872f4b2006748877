import * as core from '@actions/core'
import { currentHome, defaultHome } from '../codex/home-layout.ts'
import { messageOf } from '../platform/errors.ts'
import { logError, logInfo } from '../platform/log.ts'
import { deferStdout, exitWhenWritten } from '../platform/stdout.ts'
import { knownSecrets, redactor, secretsInLogin } from '../secrets/known.ts'

/** Runs an entry point. An exception is a crash or a bad input, never a verdict, and always fails the step. */
export function runStep(step: () => Promise<void>): void {
  deferStdout()
  // Node's own report would be unmasked, and would quote the bundle's one long line.
  process.once('uncaughtException', fail)
  step().then(exitWhenWritten, fail)
}

/**
 * Prints the stack of an unexpected error, masked, and nothing for a message meant for the user.
 * `secrets` are those that can no longer be found, because their files have been removed.
 */
export function printStack(error: unknown, secrets: string[] = []): void {
  if (!(error instanceof Error) || isDeliberate(error)) return
  for (const line of mask(error.stack ?? '', secrets).split('\n')) logInfo(line)
}

/** Our messages are plain Errors. The engine's and libraries' have a class of their own, and Node's a code. */
function isDeliberate(error: Error): boolean {
  return error.constructor === Error && !('code' in error)
}

function mask(text: string, secrets: string[] = []): string {
  const known = [...knownSecrets(currentHome(), defaultHome()), ...secretsInLogin(core.getInput('auth-json'))]
  return redactor([...secrets, ...known])(text)
}

function fail(error: unknown): void {
  process.exitCode = 1
  logError(mask(messageOf(error)))
  printStack(error)
  exitWhenWritten()
}
