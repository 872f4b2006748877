import * as core from '@actions/core'
import { printable, shorten } from './text.ts'

/** The runner's limit for one annotation. */
export const MAX_ANNOTATION_LENGTH = 4096
const PROPERTIES = { title: 'codex-memory-guard' }

export function logInfo(text: string): void {
  core.info(printable(text))
}

export function logNotice(text: string): void {
  core.notice(shorten(printable(text), MAX_ANNOTATION_LENGTH), PROPERTIES)
}

export function logWarning(text: string): void {
  core.warning(shorten(printable(text), MAX_ANNOTATION_LENGTH), PROPERTIES)
}

export function logError(text: string): void {
  core.error(shorten(printable(text), MAX_ANNOTATION_LENGTH), PROPERTIES)
}

export function logGroup(title: string, lines: string[]): void {
  core.startGroup(printable(title))
  lines.forEach(logInfo)
  core.endGroup()
}
