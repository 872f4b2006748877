import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onCleanUp } from './cleanup.ts'

type Handler = (request: http.IncomingMessage, body: Buffer, response: http.ServerResponse) => unknown

/** Serves on loopback until clean-up. */
export async function serve(handle: Handler): Promise<{ url: string; server: http.Server }> {
  const server = http.createServer((request, response) => {
    buffer(request).then(
      (body) => handle(request, body, response),
      () => response.destroy(),
    )
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onCleanUp(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server }
}

export function json(response: http.ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}
