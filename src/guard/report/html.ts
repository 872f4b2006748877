import { escapeHtml, shorten } from '../../platform/text.ts'
import type { Severity } from '../findings.ts'

// Markdown is not interpreted inside a block of HTML, so escaping text for HTML is all the escaping it needs. A blank
// line would end the block, so there is none inside one.

export const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' }
/** These limits keep a job summary under 1 MiB, past which the runner drops it. */
export const MAX_TEXT_LENGTH = 2000
export const MAX_LIST_BYTES = 100_000

export function details(title: string, body: string[], open = false): string {
  return [`<details${open ? ' open' : ''}><summary>${title}</summary>`, ...body, '</details>'].join('\n')
}

export function list(
  tag: 'ol' | 'ul',
  items: string[],
  total = items.length,
  maxBytes = MAX_LIST_BYTES,
): string[] {
  const shown = within(items, maxBytes)
  return [`<${tag}>`, ...shown, `</${tag}>`, ...more(total - shown.length)]
}

export function within(items: string[], maxBytes: number): string[] {
  let bytes = 0
  return items.filter((item) => (bytes += Buffer.byteLength(item) + '&#10;'.length) <= maxBytes)
}

export function more(hidden: number): string[] {
  return hidden > 0 ? [`<p>And ${hidden} more.</p>`] : []
}

export function lines(all: string[]): string {
  return all.map(escapeHtml).join('&#10;')
}

export function text(value: string): string {
  return escapeHtml(shorten(value, MAX_TEXT_LENGTH))
}
