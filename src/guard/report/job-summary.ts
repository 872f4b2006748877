import type { HiddenAgent } from '../audit/hidden-agent.ts'
import type { Finding, Severity } from '../findings.ts'
import { count, escapeHtml, shorten } from '../../platform/text.ts'
import { describeAgent, factsOf } from './facts.ts'
import type { MemoryReport } from '../../memory/report/memory-report.ts'
import type { Report } from './report.ts'

// Markdown is not interpreted inside a block of HTML, so escaping text for HTML is all the escaping it needs. A blank
// line would end the block, so there is none inside one.

const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' }
/** With these, the worst case stays under the runner's 1 MiB, past which it drops the summary. */
const MAX_TEXT_LENGTH = 2000
const MAX_LIST_BYTES = 100_000

export function renderSummary(report: Report): string {
  const { verdict, policy, findings, codexVersion, hiddenAgents, memory } = report
  const title = `${verdict === 'pass' ? '✅' : '❌'} Codex memory guard: ${verdict}`
  if (policy.memories === 'off' && findings.length === 0) {
    return `<p>${title}. Memories are off${codexVersion ? `, and Codex ${text(codexVersion)} started no hidden agent` : ''}.</p>\n\n`
  }
  const facts = factsOf(report).map(
    ([name, value]) => `<tr><th align="left">${name}</th><td>${text(value)}</td></tr>`,
  )
  const blocks = [
    `### ${title}`,
    ...findings.map(renderFinding),
    ['<table>', ...facts, '</table>'].join('\n'),
    ...hiddenAgents.map((agent) => renderAgent(agent, MAX_LIST_BYTES / hiddenAgents.length)),
    ...(memory ? renderMemory(memory) : []),
  ]
  return `${blocks.join('\n\n')}\n\n`
}

function renderFinding({ code, severity, message, fix }: Finding): string {
  const fixHtml = shorten(fix, MAX_TEXT_LENGTH)
    .split('`')
    .map((part, index) => (index % 2 === 1 ? `<code>${text(part)}</code>` : text(part)))
    .join('')
  return `<p>${ICONS[severity]} <b><code>${code}</code></b> (${severity})<br>${text(message)}<br><b>Fix:</b> ${fixHtml}</p>`
}

function renderAgent(agent: HiddenAgent, maxBytes: number): string {
  const line = text(describeAgent(agent))
  if (agent.commands.length === 0) return `<p>${line}</p>`
  const items = agent.commands.map((command) => `<li><code>${text(command)}</code></li>`)
  return details(line, list('ol', items, agent.commandCount, maxBytes))
}

function renderMemory({ newNotes, givenNotes, summaryDiff, missed }: MemoryReport): string[] {
  const item = ({
    name,
    date,
    text: content,
  }: {
    name: string
    date?: string | null
    text: string
  }): string =>
    `<li><code>${text(name)}</code>${date ? `, ${text(date)}` : ''}<pre>${lines(content.split(/\r?\n/))}</pre></li>`
  const diff = within(summaryDiff.map(text), MAX_LIST_BYTES)
  const diffBlock = [
    `<pre lang="diff">${diff.join('&#10;')}</pre>`,
    ...more(summaryDiff.length - diff.length),
  ]
  return [
    !!missed && `<p>${ICONS.warning} ${text(missed)}</p>`,
    newNotes.length > 0 && details(count(newNotes.length, 'new note'), list('ul', newNotes.map(item)), true),
    diff.length > 0 && details('Changes to the summary', diffBlock, true),
    givenNotes.length > 0 &&
      details(
        `${count(givenNotes.length, 'note')} that the model was given`,
        list('ul', givenNotes.map(item)),
      ),
  ].filter((block) => block !== false)
}

function details(title: string, body: string[], open = false): string {
  return [`<details${open ? ' open' : ''}><summary>${title}</summary>`, ...body, '</details>'].join('\n')
}

function list(tag: 'ol' | 'ul', items: string[], total = items.length, maxBytes = MAX_LIST_BYTES): string[] {
  const shown = within(items, maxBytes)
  return [`<${tag}>`, ...shown, `</${tag}>`, ...more(total - shown.length)]
}

function within(items: string[], maxBytes: number): string[] {
  let bytes = 0
  return items.filter((item) => (bytes += Buffer.byteLength(item) + '&#10;'.length) <= maxBytes)
}

function more(hidden: number): string[] {
  return hidden > 0 ? [`<p>And ${hidden} more.</p>`] : []
}

function lines(all: string[]): string {
  return all.map(escapeHtml).join('&#10;')
}

function text(value: string): string {
  return escapeHtml(shorten(value, MAX_TEXT_LENGTH))
}
