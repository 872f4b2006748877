import type { WorkRow } from './work-rows.ts'

/**
 * How long after the start of a turn a claim can still come. Codex begins its memory work within milliseconds, but
 * under a ChatGPT login it asks for the rate limits before it claims.
 */
export function claimWindowMs(pipelineStarted: boolean): number {
  return pipelineStarted ? 10_000 : 500
}

/**
 * Codex looks in on a running agent once a second, so a consolidation that had one never ends in the second it began.
 */
export function lastedLongEnoughForAgent({ startedAt, finishedAt }: WorkRow): boolean {
  return startedAt !== null && finishedAt !== startedAt
}
