// A stand-in for a GitHub server: git's own HTTP backend behind a login, and the few API calls that recipes make.
import { execFile } from 'node:child_process'
import type http from 'node:http'
import path from 'node:path'
import { tempFolder } from '../cleanup.ts'
import { json, serve } from '../server.ts'
import { Origin } from './origin.ts'

export interface Tokens {
  read: string
  write: string
}

/** A comment or a pull request that a workflow made. */
export interface Post {
  path: string
  body: Record<string, string>
}

const API = '/api/v3'

export class GitHub {
  url = ''
  /** What every user may do in every repository: `admin`, `write`, `read` or `none`. */
  permission = 'write'
  readonly posts: Post[] = []
  /** Holds each repository as OWNER/NAME. */
  private readonly folder = tempFolder()
  private readonly tokens = new Map<string, Tokens>()

  static async start(): Promise<GitHub> {
    const github = new GitHub()
    github.url = (await serve((request, body, response) => github.answer(request, body, response))).url
    return github
  }

  get apiUrl(): string {
    return this.url + API
  }

  /** The repository is private: reading it takes one of the two tokens. */
  addRepository(name: string, tokens: Tokens): Origin {
    this.tokens.set(name, tokens)
    return new Origin(path.join(this.folder, name))
  }

  private answer(request: http.IncomingMessage, body: Buffer, response: http.ServerResponse): unknown {
    const url = new URL(request.url ?? '', this.url)
    const [, owner, name] = url.pathname.replace(`${API}/repos`, '').split('/')
    const tokens = this.tokens.get(`${owner}/${name}`)
    const isPush = url.href.endsWith('git-receive-pack')
    const accepted = isPush ? [tokens?.write] : [tokens?.write, tokens?.read]
    if (!accepted.includes(tokenOf(request)))
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end()

    if (!url.pathname.startsWith(API)) return this.runGit(request, url, body, response)
    if (request.method === 'GET' && /\/collaborators\/[^/]+\/permission$/.test(url.pathname))
      return json(response, 200, { permission: this.permission })
    if (request.method !== 'POST' || !/\/(pulls|issues\/\d+\/comments)$/.test(url.pathname))
      return json(response, 404, { message: 'Not played.' })
    this.posts.push({ path: url.pathname.slice(API.length), body: JSON.parse(String(body)) as Post['body'] })
    return json(response, 201, { html_url: `${this.url}/${owner}/${name}/issues/8` })
  }

  /** `git http-backend` is a CGI program: it takes the request from variables, and prints headers and a body. */
  private runGit(request: http.IncomingMessage, url: URL, body: Buffer, response: http.ServerResponse): void {
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: this.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      REMOTE_USER: 'workflow',
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    }
    const options = { env, encoding: 'buffer', maxBuffer: Infinity } as const
    const backend = execFile('git', ['http-backend'], options, (_error, output) => {
      const headersEnd = output.indexOf('\r\n\r\n')
      const headers = String(output.subarray(0, headersEnd))
      const status = Number(/^Status: (\d+)/m.exec(headers)?.[1] ?? 200)
      response.writeHead(status, { 'content-type': /^Content-Type: (.*)/m.exec(headers)?.[1] ?? '' })
      response.end(output.subarray(headersEnd + 4))
    })
    backend.stdin?.on('error', () => undefined).end(body)
  }
}

/** git sends the token as a password, and a client of the API as a bearer token. */
function tokenOf(request: http.IncomingMessage): string {
  const [scheme, value = ''] = request.headers.authorization?.split(' ') ?? []
  return scheme === 'Basic' ? atob(value).replace(/^[^:]*:/, '') : value
}
