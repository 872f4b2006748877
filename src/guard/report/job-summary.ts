import type { HiddenAgent } from '../audit/hidden-agent.ts'
import type { Finding } from '../findings.ts'
import { shorten } from '../../platform/text.ts'
import { describeAgent, factsOf } from './facts.ts'
import { details, ICONS, list, MAX_LIST_BYTES, MAX_TEXT_LENGTH, text } from './html.ts'
import type { Report, Section } from './report.ts'

export function renderSummary(report: Report, section?: Section): string {
  const { verdict, policy, findings, codexVersion, hiddenAgents } = report
  const title = `${verdict === 'pass' ? '✅' : '❌'} Codex memory guard: ${verdict}`
  if (policy.memories === 'off' && findings.length === 0) {
    return `<p>${title}. Memories are off${codexVersion ? `, and Codex ${text(codexVersion)} started no hidden agent` : ''}.</p>\n\n`
  }
  const facts = factsOf(report, section).map(
    ([name, value]) => `<tr><th align="left">${name}</th><td>${text(value)}</td></tr>`,
  )
  const blocks = [
    `### ${title}`,
    ...findings.map(renderFinding),
    ['<table>', ...facts, '</table>'].join('\n'),
    ...hiddenAgents.map((agent) => renderAgent(agent, MAX_LIST_BYTES / hiddenAgents.length)),
    ...(section?.blocks ?? []),
  ]
  return `${blocks.join('\n\n')}\n\n`
}

function renderFinding({ code, severity, message, fix }: Finding): string {
  const fixHtml = shorten(fix, MAX_TEXT_LENGTH).replace(
    /`([^`]*)`?|[^`]+/g,
    (prose: string, quoted?: string) => (quoted === undefined ? text(prose) : `<code>${text(quoted)}</code>`),
  )
  return `<p>${ICONS[severity]} <b><code>${code}</code></b> (${severity})<br>${text(message)}<br><b>Fix:</b> ${fixHtml}</p>`
}

function renderAgent(agent: HiddenAgent, maxBytes: number): string {
  const line = text(describeAgent(agent))
  if (agent.commands.length === 0) return `<p>${line}</p>`
  const items = agent.commands.map((command) => `<li><code>${text(command)}</code></li>`)
  return details(line, list('ol', items, agent.commandCount, maxBytes))
}
