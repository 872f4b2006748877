import type http from 'node:http'
import { execFileSync } from 'node:child_process'
import { gunzipSync, gzipSync, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { tempFolder } from './cleanup.ts'
import { read, REPO, write } from './files.ts'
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

const V1_METHODS: Record<string, string> = {
  'GET cache': 'v1 lookup',
  'POST caches': 'v1 reserve',
  'PATCH caches/id': 'v1 upload',
  'POST caches/id': 'v1 commit',
}

/** A stand-in for GitHub's v2 cache service. Like the real one, it refuses a key that has been reserved before. */
export class CacheService {
  url = ''
  entries: Entry[] = []
  calls: string[] = []
  /** Returns a status with which to refuse a call. */
  refuse?: (method: string) => number | undefined
  /** Sent with a refusal, in seconds. */
  retryAfter?: number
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

  /** Over `env`, makes a job use the v1 service, as on Enterprise Server. It holds the same entries. */
  get v1Env(): Env {
    return { ACTIONS_CACHE_SERVICE_V2: undefined, ACTIONS_CACHE_URL: `${this.url}/` }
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

  /** Adds an entry as it was recorded in __tests__/fixtures/. */
  load(fixture: string): Entry {
    const { key, version, archive } = JSON.parse(read(REPO, '__tests__/fixtures', fixture)) as Record<
      'key' | 'version' | 'archive',
      string
    >
    this.entries.push({ key, version, archive: Buffer.from(archive, 'base64'), ready: true })
    return this.newest
  }

  private async answer(
    request: http.IncomingMessage,
    body: Buffer,
    response: http.ServerResponse,
  ): Promise<unknown> {
    const url = new URL(request.url ?? '', this.url)
    const [, area, index, resource, id] = url.pathname.split('/')
    const v1Method = V1_METHODS[`${request.method} ${resource}${id ? '/id' : ''}`]
    const method = (area === 'twirp' ? resource : (v1Method ?? request.method)) ?? ''
    this.calls.push(method)
    await this.before?.(method)
    const status = this.refuse?.(method)
    if (status && this.retryAfter) response.setHeader('retry-after', this.retryAfter)
    if (status)
      return json(response, status, { msg: 'The stand-in refuses.\n::error::injected ##[error]injected' })

    if (v1Method) return this.answerV1(v1Method, url, Number(id), body, response)
    if (area === 'blob') {
      const entry = this.entries[Number(index)] as Entry
      if (method !== 'PUT')
        return response.writeHead(200, { 'content-length': entry.archive.length }).end(entry.archive)
      entry.archive = body
      return response.writeHead(201).end()
    }
    const call = JSON.parse(body.toString()) as Call
    if (method === 'CreateCacheEntry') {
      return this.reserve(call)
        ? json(response, 200, { ok: true, signed_upload_url: this.blobOf(this.newest) })
        : json(response, 409, { code: 'already_exists', msg: 'cache entry with the same key exists' })
    }
    if (method === 'FinalizeCacheEntryUpload') {
      const same = this.reserved(call)
      if (same) same.ready = true
      return json(response, 200, { ok: !!same, entry_id: '1' })
    }
    const match = this.lookUp([call.key, ...(call.restore_keys ?? [])], call.version)
    return json(
      response,
      200,
      match ? { ok: true, matched_key: match.key, signed_download_url: this.blobOf(match) } : { ok: false },
    )
  }

  private answerV1(
    method: string,
    url: URL,
    id: number,
    body: Buffer,
    response: http.ServerResponse,
  ): unknown {
    if (method === 'v1 lookup') {
      const { keys = '', version = '' } = Object.fromEntries(url.searchParams)
      const match = this.lookUp(keys.split(','), version)
      if (!match) return response.writeHead(204).end()
      return json(response, 200, { cacheKey: match.key, archiveLocation: this.blobOf(match) })
    }
    if (method === 'v1 reserve') {
      return this.reserve(JSON.parse(body.toString()) as Call)
        ? json(response, 201, { cacheId: this.entries.length })
        : json(response, 409, { message: 'The key is in use.' })
    }
    Object.assign(this.entries[id - 1] as Entry, method === 'v1 upload' ? { archive: body } : { ready: true })
    return response.writeHead(204).end()
  }

  private reserved({ key, version }: Call): Entry | undefined {
    return this.entries.find((entry) => entry.key === key && entry.version === version)
  }

  private reserve({ key, version }: Call): boolean {
    if (this.reserved({ key, version })) return false
    this.entries.push({ key, version, archive: Buffer.alloc(0), ready: false })
    return true
  }

  private lookUp(prefixes: string[], version: string): Entry | undefined {
    const ready = this.entries.filter((entry) => entry.ready && entry.version === version)
    return prefixes.flatMap((prefix) => ready.findLast((entry) => entry.key.startsWith(prefix)) ?? [])[0]
  }

  private blobOf(entry: Entry): string {
    return `${this.url}/blob/${this.entries.indexOf(entry)}/archive?sig=signature`
  }
}

function isGzip(archive: Buffer): boolean {
  return archive[0] === 0x1f
}
