import fs from 'node:fs'

/** The real process.stdout, once something has needed it. */
let stdout: NodeJS.WriteStream | undefined

/**
 * Making process.stdout loads Node's streams and net, a tenth of a whole step. So plain text goes straight to the
 * descriptor, until it would block or something wants more of the stream.
 */
export function deferStdout(): void {
  const make = Object.getOwnPropertyDescriptor(process, 'stdout')?.get?.bind(
    process,
  ) as () => NodeJS.WriteStream
  const stream = (): NodeJS.WriteStream => (stdout ??= make())
  const write = (...args: Parameters<NodeJS.WriteStream['write']>): boolean => {
    if (!stdout && args.length === 1 && typeof args[0] === 'string') {
      args[0] = writeWhatFits(Buffer.from(args[0]))
      if (args[0].length === 0) return true
    }
    return stream().write(...args)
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

/** Waits for the log to be written, and for no timer or child that a failed step has left. */
export function exitWhenWritten(): void {
  if (stdout) stdout.write('', () => process.exit())
  else process.exit()
}

/** Returns the bytes that are left. */
function writeWhatFits(bytes: Buffer): Buffer {
  try {
    return bytes.subarray(fs.writeSync(1, bytes))
  } catch {
    return bytes
  }
}
