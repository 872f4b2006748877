import { messageOf } from '../platform/errors.ts'
import { logError } from '../platform/log.ts'

/** Runs an entry point. An exception is a crash or a bad input, never a verdict, and always fails the step. */
export function runStep(step: () => Promise<void>): void {
  void step()
    .catch((error: unknown) => {
      logError(messageOf(error))
      process.exitCode = 1
    })
    // The cache client's idle sockets would keep the process alive.
    .finally(() => process.stdout.write('', () => process.exit()))
}
