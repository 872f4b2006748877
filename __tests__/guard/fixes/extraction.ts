// Codex extracts memories only from interactive sessions that have been idle for hours.
import path from 'node:path'
import { sql } from '../../support/files.ts'
import type { Job } from '../../support/job.ts'
import { json } from '../../support/server.ts'
import type { PlayedStep } from './workflow.ts'

export const EARLIER_SESSION: PlayedStep = {
  plays: 'a home is restored that has an interactive session from yesterday',
  run: async (job) => {
    await job.exec()
    sql(
      path.join(job.userHome, 'state_5.sqlite'),
      "UPDATE threads SET source = 'cli', updated_at = updated_at - 86400, updated_at_ms = updated_at_ms - 86400000",
    )
  },
}

/** A provider that extracts memories with the model "served", and knows no other model for that. */
export function extractionProvider(job: Job): void {
  job.model.extra = (_, body, response) => {
    const request = JSON.parse(body || '{}') as { model?: string; text?: { format?: object } }
    // Only an extraction asks for its answer in a format.
    if (!request.text?.format) return false
    if (request.model !== 'served') json(response, 404, { error: { message: 'No such model.' } })
    else response.writeHead(200, { 'content-type': 'text/event-stream' }).end(nothingToRemember(body))
    return true
  }
}

function nothingToRemember(requestBody: string): string {
  const request = JSON.parse(requestBody) as { text: { format: { schema: { properties: object } } } }
  const fields = Object.keys(request.text.format.schema.properties).map((name) => [name, ''])
  const content = [{ type: 'output_text', text: JSON.stringify(Object.fromEntries(fields)) }]
  return [
    { type: 'response.output_item.done', item: { type: 'message', role: 'assistant', id: 'm1', content } },
    { type: 'response.completed', response: { id: 'r1' } },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('')
}
