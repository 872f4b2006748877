import type { HiddenAgent } from '../audit/hidden-agent.ts'
import { count, grouped } from '../../platform/text.ts'
import type { Fact, Report, Section, StoreReport } from './report.ts'

/** What the log and the job summary both say. A fact with no value is left out. */
export function factsOf(report: Report, section: Section | undefined): Fact[] {
  const { policy, activeStore } = report
  const consolidation = policy.consolidation && policy.memories !== 'off'
  const facts: [string, string | false | null | undefined][] = [
    ['Memories', policy.memories],
    [
      'Consolidation',
      consolidation && policy.consolidation !== 'skip' && `${policy.consolidation} (${policy.reason})`,
    ],
    ['Codex', report.codexVersion],
    ['Home', !policy.consolidation && report.home],
    [
      'Store in use',
      !policy.consolidation &&
        `${activeStore.enabled ? '' : 'none, as the config leaves memories off; with them on, '}${activeStore.store}, because ${activeStore.reason}`,
    ],
    ...report.stores.map(({ store, job }): [string, string | null] => [
      `Store ${store}`,
      job && describeConsolidation(job),
    ]),
  ]
  return [...knownFacts(facts), ...(section?.facts ?? [])]
}

export function knownFacts(facts: [string, string | false | null | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => typeof fact[1] === 'string')
}

function describeConsolidation({
  status,
  error,
  startedAt,
  finishedAt,
}: NonNullable<StoreReport['job']>): string {
  const time = finishedAt ? ` at ${finishedAt}` : startedAt ? ` since ${startedAt}` : ''
  return `consolidation ${status === 'error' ? 'failed' : status}${time}${error ? `: ${error}` : ''}`
}

export function describeAgent(agent: HiddenAgent): string {
  const { store, model, durationSeconds, commandCount, heldSeconds } = agent
  const duration = durationSeconds === null ? 'did not finish' : `ran for ${durationSeconds} s`
  const commands = commandCount > 0 ? `, with ${count(commandCount, 'command')}` : ''
  const held = heldSeconds > 0 ? ` The session was held for ${heldSeconds} s.` : ''
  return `Hidden agent (${store}): ${model ?? 'an unknown model'} ${duration}${commands}.${held} ${describeUsage(agent)}`
}

function describeUsage({ requests, unansweredRequests, tokens }: HiddenAgent): string {
  if (requests === null)
    return 'Its requests and tokens are unknown: Codex left no trace in a format that the guard reads.'
  if (!tokens) {
    const reason =
      unansweredRequests === requests ? 'no response came to give them' : 'the responses do not give them'
    return `It made ${count(requests, 'request')}. Its tokens are unknown: ${reason}.`
  }
  const { input, cachedInput, output } = tokens
  const rest = unansweredRequests
    ? `, not counting ${count(unansweredRequests, 'request')} that got no response`
    : ''
  return `It made ${count(requests, 'request')}, and used ${grouped(input)} input tokens (${grouped(cachedInput)} cached) and ${grouped(output)} output tokens${rest}.`
}
