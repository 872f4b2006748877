import type http from 'node:http'
import { execFileSync } from 'node:child_process'
import { gunzipSync, gzipSync, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { tempFolder } from './cleanup.ts'
import { write } from './files.ts'
import type { Env } from './job.ts'
import { json, serve } from './server.ts'

export interface Entry {
  key: string
  version: string
  archive: Buffer
  /** False while the key is only reserved. */
  ready: boolean
}

interface Call {
  key: string
  version: string
  restore_keys?: string[]
}

/** A stand-in for GitHub's v2 cache service. Like the real one, it refuses a key that has been reserved before. */
export class CacheService {
  url = ''
  entries: Entry[] = []
  calls: string[] = []
  /** Returns a status with which to refuse a call. */
  refuse?: (method: string) => number | undefined
  /** Runs before a call is answered. */
  before?: (method: string) => unknown

  static async start(): Promise<CacheService> {
    const service = new CacheService()
    service.url = (await serve((request, body, response) => service.answer(request, body, response))).url
    return service
  }

  get env(): Env {
    return {
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: 'runtime-token-0123456789',
    }
  }

  get newest(): Entry {
    return this.entries.at(-1) as Entry
  }

  /** The names in an entry's archive, and the text of its files. */
  unpack({ archive }: Entry = this.newest): { names: string[]; text: string } {
    const input = isGzip(archive) ? gunzipSync(archive) : zstdDecompressSync(archive)
    const tar = (flags: string): string =>
      execFileSync('tar', [flags, '-'], { input, maxBuffer: Infinity }).toString()
    return { names: tar('-tf').trim().split('\n'), text: tar('-xOf') }
  }

  /** Adds the next generation, holding these files. Their names may lead out of the folder. */
  plant(files: Record<string, string>): Entry {
    const folder = `${tempFolder()}/a/b`
    write(folder, { 'keep-folder': '', ...files })
    const tar = execFileSync('tar', ['-cPf', '-', ...Object.keys(files)], { cwd: folder })
    const { key, version, archive } = this.newest
    const next = key.replace(/\d+$/, (digits) => String(Number(digits) + 1).padStart(digits.length, '0'))
    this.entries.push({
      key: next,
      version,
      ready: true,
      archive: isGzip(archive) ? gzipSync(tar) : zstdCompressSync(tar),
    })
    return this.newest
  }

  private async answer(
    request: http.IncomingMessage,
    body: Buffer,
    response: http.ServerResponse,
  ): Promise<unknown> {
    const [, area, index, twirpMethod] = new URL(request.url ?? '', this.url).pathname.split('/')
    const method = (area === 'twirp' ? twirpMethod : request.method) ?? ''
    this.calls.push(method)
    await this.before?.(method)
    const status = this.refuse?.(method)
    if (status)
      return json(response, status, { msg: 'The stand-in refuses.\n::error::injected ##[error]injected' })

    if (area === 'blob') {
      const entry = this.entries[Number(index)] as Entry
      if (method !== 'PUT')
        return response.writeHead(200, { 'content-length': entry.archive.length }).end(entry.archive)
      entry.archive = body
      return response.writeHead(201).end()
    }
    const { key, version, restore_keys: prefixes = [] } = JSON.parse(body.toString()) as Call
    const same = this.entries.find((entry) => entry.key === key && entry.version === version)
    const blobOf = (entry: Entry): string =>
      `${this.url}/blob/${this.entries.indexOf(entry)}/archive?sig=signature`
    if (method === 'CreateCacheEntry') {
      if (same)
        return json(response, 409, { code: 'already_exists', msg: 'cache entry with the same key exists' })
      this.entries.push({ key, version, archive: Buffer.alloc(0), ready: false })
      return json(response, 200, { ok: true, signed_upload_url: blobOf(this.newest) })
    }
    if (method === 'FinalizeCacheEntryUpload') {
      if (same) same.ready = true
      return json(response, 200, { ok: !!same, entry_id: '1' })
    }
    const ready = this.entries.filter((entry) => entry.ready && entry.version === version)
    const match = [key, ...prefixes].flatMap(
      (prefix) => ready.findLast((entry) => entry.key.startsWith(prefix)) ?? [],
    )[0]
    return json(
      response,
      200,
      match ? { ok: true, matched_key: match.key, signed_download_url: blobOf(match) } : { ok: false },
    )
  }
}

function isGzip(archive: Buffer): boolean {
  return archive[0] === 0x1f
}
