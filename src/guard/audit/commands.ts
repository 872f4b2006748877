import type { HookEvent } from '../keep-alive/hook-files.ts'
import { findSecrets } from '../../secrets/find.ts'

const WITHHELD = '(This command holds what looks like a credential.)'

/**
 * Withholds each recorded command that holds a token. The hidden agent writes its files through commands, so a token
 * that it wrote to the memory is in a command too.
 */
export async function withoutTokens(events: HookEvent[]): Promise<HookEvent[]> {
  const commands = events.flatMap((event) =>
    event.type === 'agent-command' ? { event, name: 'command.md', content: Buffer.from(event.command) } : [],
  )
  const hits = new Set<HookEvent>((await findSecrets(commands, [])).keys().map(({ event }) => event))
  return events.map((event) => (hits.has(event) ? { ...event, command: WITHHELD } : event))
}
