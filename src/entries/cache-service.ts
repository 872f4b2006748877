// Runs @actions/cache for a step, as a process of its own in an empty scratch folder. The library works through the
// environment, the working directory and stdout, and cannot abandon a call; a process can simply be killed.
import * as cache from '@actions/cache'
import * as core from '@actions/core'
import { subscribe } from 'node:diagnostics_channel'
import fs from 'node:fs'
import type { IncomingMessage } from 'node:http'
import path from 'node:path'
import { messageOf } from '../platform/errors.ts'
import { ENTRY_FILE, type Call, type Reply } from '../memory/cache/calls.ts'

const UNZSTD = `#!/bin/sh
[ "$2" = --version ] && exec echo 1.5.0
exec "$UNZSTD_NODE" -e 'process.stdin.pipe(zlib.createZstdDecompress()).pipe(process.stdout)'
`
/**
 * Stand-ins for zstd, by the kind of archive wanted. The library uses zstd if `zstd --quiet --version` prints anything,
 * so the folder that comes first on PATH decides its choice.
 */
const PROGRAMS = {
  gzip: { zstd: '#!/bin/sh\n', 'zstd.cmd': '@echo off\r\n' },
  zstd: { zstd: UNZSTD, unzstd: UNZSTD, 'zstd.cmd': '@echo 1.5.0\r\n' },
}
const { PATH = '' } = process.env
let reply: Reply = { log: [] }

function prepare(): void {
  for (const [folder, programs] of Object.entries(PROGRAMS)) {
    fs.mkdirSync(path.join('..', folder))
    for (const [name, script] of Object.entries(programs))
      fs.writeFileSync(path.join('..', folder, name), script, { mode: 0o700 })
  }
  Object.assign(process.env, {
    // These paths are relative, since the library does not quote them. tar runs here or in a folder beside this one.
    GITHUB_WORKSPACE: `../${path.basename(process.cwd())}`,
    RUNNER_TEMP: '..',
    // GNU tar then gives every member this name, so that an archive cannot write anywhere else.
    TAR_OPTIONS: `--transform=s,.*,${ENTRY_FILE},`,
    UNZSTD_NODE: process.execPath,
  })
  process.stdout.write = (chunk: string | Uint8Array): boolean => {
    reply.log.push(chunk.toString().trimEnd())
    return true
  }
  subscribe('http.client.response.finish', (message) => {
    const { statusCode = 0, headers } = (message as { response: IncomingMessage }).response
    reply.response = { status: statusCode, retryAfter: headers['retry-after'] }
  })
}

async function perform({ action, keys: [key = '', ...others], archive }: Call): Promise<string | undefined> {
  if (!cache.isFeatureAvailable()) throw new Error('this runner has no cache service')
  process.env.PATH = [archive.endsWith('zstd') ? '../zstd' : '../gzip', PATH].join(path.delimiter)
  const anySystem = !archive.startsWith('windows')
  if (action === 'upload')
    return (await cache.saveCache([ENTRY_FILE], key, {}, anySystem)) === -1 ? undefined : key
  return cache.restoreCache([ENTRY_FILE], key, others, { lookupOnly: action === 'find' }, anySystem)
}

async function answer(call: Call): Promise<void> {
  reply = { log: [] }
  reply.key = await perform(call).catch((error: unknown) => void core.error(messageOf(error)))
  process.send?.(reply)
}

prepare()
process.on('message', (call: Call) => void answer(call))
process.on('disconnect', () => process.exit())
