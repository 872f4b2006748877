import type { HookEvent } from '../keep-alive/hook-files.ts'

const WITHHELD = '(This command holds what looks like a credential.)'

/** The hidden agent writes its files through commands, so a token that is kept out of the memory is in one of them. */
export async function withoutTokens(events: HookEvent[]): Promise<HookEvent[]> {
  const commands = events.flatMap((event, index) =>
    event.type === 'agent-command' ? [[`${index}`, Buffer.from(event.command)] as const] : [],
  )
  if (commands.length === 0) return events
  const { scanFiles } = await import('../secrets/scan.lazy.ts')
  const hits = new Set((await scanFiles(new Map(commands), [])).map(({ name }) => Number(name)))
  return events.map((event, index) => (hits.has(index) ? { ...event, command: WITHHELD } : event))
}
