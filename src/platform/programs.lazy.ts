import { exec } from '@actions/exec'
import { which } from '@actions/io'

export interface RunOptions {
  env?: Record<string, string>
  input?: Buffer
  ignoreFailure?: boolean
}

/** Runs a program without a shell and without logging, and returns its stdout. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  // exec() splits its first argument as a command line.
  const status = await exec(`"${program.replaceAll('"', '\\"')}"`, args, {
    env: options.env,
    input: options.input,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
  })
  if (status !== 0 && !options.ignoreFailure) {
    throw new Error(`${program} exited with ${status}: ${Buffer.concat(stderr).toString().trim()}`)
  }
  return Buffer.concat(stdout)
}

export async function isOnPath(program: string): Promise<boolean> {
  return (await which(program)) !== ''
}
