import { exec } from '@actions/exec'
import { which } from '@actions/io'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { buffer, text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'

export interface RunOptions {
  env?: Record<string, string>
  /** The program's standard input, in pieces. */
  input?: Buffer[]
  ignoreFailure?: boolean
}

/** Runs a program without a shell and without logging, and returns its stdout. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  if (options.input) return feed(program, args, options.input, options.env)
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  // exec() splits its first argument as a command line.
  const status = await exec(`"${program.replaceAll('"', '\\"')}"`, args, {
    env: options.env,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
  })
  if (status !== 0 && !options.ignoreFailure) {
    throw new Error(`${program} exited with ${status}: ${Buffer.concat(stderr).toString().trim()}`)
  }
  return Buffer.concat(stdout)
}

/** exec() takes its input as one buffer, which would be a second copy of all that the pieces hold. */
async function feed(
  program: string,
  args: string[],
  input: Buffer[],
  env: RunOptions['env'],
): Promise<Buffer> {
  const child = spawn(await which(program, true), args, { env })
  const [stdout, stderr, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close') as Promise<[number | null]>,
    // A program that stops reading says why on stderr.
    pipeline(input, child.stdin).catch(() => undefined),
  ])
  if (status !== 0) throw new Error(`${program} exited with ${status}: ${stderr.trim()}`)
  return stdout
}

export async function isOnPath(program: string): Promise<boolean> {
  return (await which(program)) !== ''
}
