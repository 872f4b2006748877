import * as core from '@actions/core'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { remove } from '../../platform/files.ts'
import { scratchFolder, shippedFile } from '../../platform/runner.ts'
import { printable } from '../../platform/text.ts'
import { ENTRY_FILE, PACKED_SERVICE, type Call, type Reply } from './calls.ts'

/** Talks to entries/cache-service.ts, which runs in a process of its own. It takes one call at a time. */
export interface CacheProcess {
  /** What an upload packs and a download unpacks. */
  entryFile: string
  deadlineMs: number
  send: (call: Call) => Promise<Reply>
  stop: () => Promise<void>
}

/** Returns the path of the program. */
function unpackService(folder: string): string {
  const program = path.join(folder, 'cache-service.cjs')
  const packed = fs.readFileSync(shippedFile(PACKED_SERVICE))
  fs.writeFileSync(program, process.getBuiltinModule('node:zlib').zstdDecompressSync(packed))
  return program
}

export function startCacheProcess(limitSeconds: number): CacheProcess {
  const scratch = scratchFolder()
  const cwd = path.join(scratch, 'workspace')
  fs.mkdirSync(cwd)
  // Loaded on first use: most steps start no program.
  const child = process.getBuiltinModule('node:child_process').fork(unpackService(scratch), {
    cwd,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  let whyItEnded = 'the cache client stopped unexpectedly'
  const timer = setTimeout(() => {
    whyItEnded = `the cache service did not finish within ${limitSeconds} s`
    child.kill('SIGKILL')
  }, limitSeconds * 1000)
  const ended = new Promise<void>((resolve) => child.on('exit', () => resolve()).on('error', () => resolve()))

  return {
    entryFile: path.join(cwd, ENTRY_FILE),
    deadlineMs: Date.now() + limitSeconds * 1000,
    async send(call) {
      // A failure to send means that the process has ended, which is reported below.
      child.send(call, () => undefined)
      const [reply] = ((await Promise.race([once(child, 'message'), ended])) ?? []) as Reply[]
      if (!reply) throw new Error(whyItEnded)
      relay(reply.log)
      return reply
    },
    async stop() {
      clearTimeout(timer)
      child.kill('SIGKILL')
      await ended
      remove(scratch)
    },
  }
}

/** The library annotates errors itself and prints servers' text raw, so only its masks pass as they are. */
function relay(log: string[]): void {
  const isMask = (message: string): boolean => /^::add-mask::.*$/.test(message)
  for (const mask of log.filter(isMask)) core.info(mask)
  if (core.isDebug()) for (const message of log) if (!isMask(message)) core.debug(printable(message))
}
