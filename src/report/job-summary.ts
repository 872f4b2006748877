import type { HiddenAgent } from '../audit/hidden-agent.ts'
import type { Finding, Severity } from '../findings.ts'
import type { Report, StoreReport } from './report.ts'
import { count, escapeHtml, shorten } from '../platform/text.ts'

// Markdown is not interpreted inside a block of HTML, so escaping text for HTML is all the escaping it needs.

const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' }
/** With these, the worst case stays under the runner's 1 MiB, past which it drops the summary. */
const MAX_TEXT_LENGTH = 2000
const MAX_COMMANDS_BYTES = 200_000

export function renderSummary(report: Report): string {
  const passed = report.verdict === 'pass'
  const heading = `### ${passed ? '✅' : '❌'} Codex memory guard: ${report.verdict}`
  const findings = report.findings.length > 0 ? report.findings.map(renderFinding) : ['No findings.']
  const facts = factsOf(report).map(
    ([name, value]) => `<tr><th align="left">${name}</th><td>${text(value)}</td></tr>`,
  )
  const table = ['<table>', ...facts, '</table>'].join('\n')
  return `${[heading, ...findings, table, ...report.hiddenAgents.map(renderAgent)].join('\n\n')}\n\n`
}

export function factsOf(report: Report): [name: string, value: string][] {
  const { policy, activeStore, memory } = report
  const consolidation = policy.consolidation && policy.memories !== 'off'
  const facts: [string, string | false | null | undefined][] = [
    ['Memories', policy.memories ?? 'no policy given'],
    ['Consolidation', consolidation && `${policy.consolidation} (${policy.reason})`],
    ['Codex', report.codexVersion ?? 'not seen'],
    ['Home', report.home],
    [
      'Store in use',
      !policy.consolidation &&
        `${activeStore.enabled ? '' : 'none, as the config leaves memories off; with them on, '}${activeStore.store}, because ${activeStore.reason}`,
    ],
    ...report.stores.map((store): [string, string] => [`Store ${store.store}`, describeStore(store)]),
    ['Restored', memory?.restored],
    ['Learned', memory?.learned],
    ['Saved', memory?.saved],
  ]
  return facts.filter((fact): fact is [string, string] => typeof fact[1] === 'string')
}

function describeStore({ folderExists, job }: StoreReport): string {
  if (!job) return folderExists ? 'no job ran' : 'not used'
  const time = job.finishedAt ? ` at ${job.finishedAt}` : job.startedAt ? ` since ${job.startedAt}` : ''
  return `job ${job.status}${time}${job.error ? `: ${job.error}` : ''}`
}

function renderFinding({ code, severity, message, fix }: Finding): string {
  const fixHtml = fix
    .split('`')
    .map((part, index) => (index % 2 === 1 ? `<code>${text(part)}</code>` : text(part)))
    .join('')
  return `<p>${ICONS[severity]} <b><code>${code}</code></b> (${severity})<br>${text(message)}<br><b>Fix:</b> ${fixHtml}</p>`
}

function renderAgent(agent: HiddenAgent): string {
  const duration = agent.durationSeconds === null ? 'did not finish' : `ran for ${agent.durationSeconds} s`
  const line = `Hidden agent (${agent.store}): ${agent.model} ${duration}, with ${count(agent.commandCount, 'command')}. The session was held for ${agent.heldSeconds} s.`
  let bytes = 0
  const shown = agent.commands
    .map((command) => `<li><code>${text(command)}</code></li>`)
    .filter((item) => (bytes += Buffer.byteLength(item)) <= MAX_COMMANDS_BYTES)
  if (shown.length === 0) return `<p>${text(line)}</p>`
  const more =
    agent.commandCount > shown.length ? [`<p>And ${agent.commandCount - shown.length} more.</p>`] : []
  return [`<details><summary>${text(line)}</summary>`, '<ol>', ...shown, '</ol>', ...more, '</details>'].join(
    '\n',
  )
}

function text(value: string): string {
  return escapeHtml(shorten(value, MAX_TEXT_LENGTH))
}
