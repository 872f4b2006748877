import type http from 'node:http'
import { json, serve } from '../server.ts'
import type { Actions } from './actions.ts'
import { archiveOf } from './archives.ts'

export interface Annotation {
  level: string
  title?: string
  message: string
}

export interface ReportedStep {
  external_id: string
  name: string
  conclusion: string
  annotations?: Annotation[]
}

/** What the runner sends when a job ends. */
export interface Completion {
  conclusion: string
  outputs?: Record<string, { value: string }>
  stepResults: ReportedStep[]
  annotations?: Annotation[]
}

interface Call {
  step_backend_id?: string
  actions?: { action: string; version: string }[]
}

/** A stand-in for the services that a runner calls during one job, except the cache. */
export class Services {
  url = ''
  completion?: Completion
  private readonly blobs = new Map<string, Buffer>()
  private readonly actions: Actions

  static async start(actions: Actions): Promise<Services> {
    const services = new Services(actions)
    services.url = (await serve((request, body, response) => services.answer(request, body, response))).url
    return services
  }

  private constructor(actions: Actions) {
    this.actions = actions
  }

  /** The log of one step, or of the whole job, without time stamps. */
  log(step = 'job'): string {
    return this.text(`log-${step}`).replace(/^\uFEFF?[\d-]+T[\d:.]+Z /gm, '')
  }

  summary(step: string): string {
    return this.text(`summary-${step}`)
  }

  /** A step inside a composite uploads its summary under an id that no reported step has. */
  summaries(): string {
    const names = [...this.blobs.keys()].filter((name) => name.startsWith('summary-'))
    return names.map((name) => this.text(name)).join('')
  }

  private text(blob: string): string {
    return this.blobs.get(blob)?.toString() ?? ''
  }

  private answer(request: http.IncomingMessage, body: Buffer, response: http.ServerResponse): unknown {
    const name = new URL(request.url ?? '', this.url).pathname.split('/').at(-1) ?? ''
    const blob = this.blobs.get(name)
    if (request.method === 'POST') return json(response, 200, this.call(name, JSON.parse(body.toString())))
    if (request.method !== 'PUT') return response.writeHead(blob ? 200 : 404).end(blob)
    // Logs are uploaded in blocks.
    this.blobs.set(name, Buffer.concat(blob ? [blob, body] : [body]))
    return response.writeHead(201).end()
  }

  private call(method: string, body: unknown): object {
    const { step_backend_id: step = 'job', actions = [] } = body as Call
    switch (method) {
      case 'actions':
        return {
          actions: Object.fromEntries(
            actions.map(({ action, version }) => [`${action}@${version}`, this.download(action, version)]),
          ),
        }
      case 'GetJobLogsSignedBlobURL':
      case 'GetStepLogsSignedBlobURL':
        return { logs_url: this.blobUrl(`log-${step}`) }
      case 'GetStepSummarySignedBlobURL':
        return { summary_url: this.blobUrl(`summary-${step}`), soft_size_limit: 1024 * 1024 }
      case 'completejob':
        this.completion = body as Completion
        return {}
      default:
        return { ok: true }
    }
  }

  private download(name: string, version: string): object {
    const blob = crypto.randomUUID()
    this.blobs.set(blob, archiveOf(name, this.actions))
    return { name, resolved_name: name, version, resolved_sha: 'a'.repeat(40), tar_url: this.blobUrl(blob) }
  }

  /** Azure's client wants an account and a container before the name. */
  private blobUrl(name: string): string {
    return `${this.url}/account/container/${name}`
  }
}
