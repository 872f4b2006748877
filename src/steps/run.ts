import * as core from '@actions/core'
import fs from 'node:fs'
import { currentHome, defaultHome } from '../codex/home-layout.ts'
import { messageOf } from '../platform/errors.ts'
import { logError, logInfo } from '../platform/log.ts'
import { knownSecrets, redactor, secretsInLogin } from '../secrets.ts'

/** The real process.stdout, once something has needed it. */
let stdout: NodeJS.WriteStream | undefined

/** Runs an entry point. An exception is a crash or a bad input, never a verdict, and always fails the step. */
export function runStep(step: () => Promise<void>): void {
  deferStdout()
  // Node's own report would be unmasked, and would quote the bundle's one long line.
  process.once('uncaughtException', fail)
  step().then(exit, fail)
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
  // The error may have struck while the cache client's output was being captured.
  if (stdout) Reflect.deleteProperty(stdout, 'write')
  logError(mask(messageOf(error)))
  printStack(error)
  exit()
}

/** The cache client's idle sockets would keep the process alive. */
function exit(): void {
  if (stdout) stdout.write('', () => process.exit())
  else process.exit()
}

/**
 * Making process.stdout loads Node's streams and net, a tenth of a whole step. So plain text goes straight to the
 * descriptor, until it would block or something wants more of the stream.
 */
function deferStdout(): void {
  const make = Object.getOwnPropertyDescriptor(process, 'stdout')?.get?.bind(
    process,
  ) as () => NodeJS.WriteStream
  const stream = (): NodeJS.WriteStream => (stdout ??= make())
  const write = (...args: Parameters<NodeJS.WriteStream['write']>): boolean => {
    if (!stdout && args.length === 1 && typeof args[0] === 'string') {
      args[0] = writeWhatFits(Buffer.from(args[0]))
      if (args[0].length === 0) return true
    }
    // Not the stream's own `write`: a caller that captured it may have put this function back there.
    return (Object.getPrototypeOf(stream()) as NodeJS.WriteStream).write.apply(stream(), args)
  }
  const value = new Proxy(
    {},
    {
      get: (_, key): unknown => (key === 'write' && !stdout ? write : Reflect.get(stream(), key)),
      set: (_, key, entry) => Reflect.set(stream(), key, entry),
      has: (_, key) => key in stream(),
      getPrototypeOf: () => Reflect.getPrototypeOf(stream()),
    },
  )
  Object.defineProperty(process, 'stdout', { value })
}

/** Returns the bytes that are left. */
function writeWhatFits(bytes: Buffer): Buffer {
  try {
    return bytes.subarray(fs.writeSync(1, bytes))
  } catch {
    return bytes
  }
}
