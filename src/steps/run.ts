import { mask, printStack } from '../guard/report/stack.ts'
import { messageOf } from '../platform/errors.ts'
import { logError } from '../platform/log.ts'
import { deferStdout, exitWhenWritten } from '../platform/stdout.ts'

/** Runs an entry point. An exception is a crash or a bad input, never a verdict, and always fails the step. */
export function runStep(step: () => Promise<void>): void {
  deferStdout()
  // Node's own report would be unmasked, and would quote the bundle's one long line.
  process.once('uncaughtException', fail)
  step().then(exitWhenWritten, fail)
}

function fail(error: unknown): void {
  process.exitCode = 1
  logError(mask(messageOf(error)))
  printStack(error)
  exitWhenWritten()
}
