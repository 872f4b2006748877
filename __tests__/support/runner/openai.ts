import { json, serve } from '../server.ts'

/** Stands in for Codex's built-in provider, as a Codex with no login meets it. Returns its address. */
export async function serveOpenAi(): Promise<string> {
  const refusal = { error: { message: 'The request has no key.' } }
  return (await serve((_request, _body, response) => json(response, 401, refusal))).url
}
