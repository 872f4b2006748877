import type { WorkRow } from '../../../codex/work-rows.ts'
import { BUILT_IN_PROVIDER } from '../../../codex/threads.ts'
import { quote } from '../../../platform/text.ts'
import type { Cause, RefusalCause } from '../../findings.ts'
import { askAdministrator } from '../../machine-overrides.ts'
import { agentModel, holdsFor, runOf, type AgentEvidence } from '../hidden-agent.ts'
import { either } from '../remedies.ts'

/** Whether the agent failed by itself, while its session was still alive. */
export function failedOnItsOwn(row: WorkRow, evidence: AgentEvidence): boolean {
  const holds = holdsFor(row, evidence)
  if (row.status === 'done' || holds.some(({ outcome }) => outcome === 'settled')) return true
  if (holds.some(({ outcome }) => outcome === 'timeout')) return false
  const turnEndedAt = evidence.threads.get(row.worker)?.turnEndedAt
  return turnEndedAt !== undefined && row.finishedAt !== null && row.finishedAt < turnEndedAt
}

/** Offers another consolidation model. The input cannot choose one where the machine's settings do. */
export function changeModel({ machineOverrides }: AgentEvidence, description: string): string {
  const override = machineOverrides?.find(({ effect }) => effect === 'other-model')
  return override ? askAdministrator(override) : `set \`consolidation-model\` to ${description}`
}

export function whyRefused(
  row: WorkRow,
  evidence: AgentEvidence,
  configuredModel: string | undefined,
): Cause<RefusalCause> {
  const model = agentModel(row, evidence) ?? configuredModel
  const provider = evidence.threads.get(row.worker)?.provider ?? BUILT_IN_PROVIDER
  const status = runOf(row, evidence)?.refusedWith
  const request = `The request to provider ${quote(provider)} for the consolidation model${model ? ` ${quote(model)}` : ''}`
  const why = status ? `${request} was refused with status ${status}.` : `${request} failed.`
  const servedModel = changeModel(evidence, 'another model, which this provider serves')

  if (status === 401) {
    const fix =
      'Give the step that runs Codex a valid key or login: the provider did not accept the one it had.'
    return { id: 'login-refused', why, fix }
  }
  if (status === 403) {
    const allowedModel = changeModel(evidence, 'another model, which this key may use')
    return { id: 'model-forbidden', why, fix: either('use a key that may use that model', allowedModel) }
  }
  if (status === 404) return { id: 'model-unknown', why, fix: either(servedModel) }
  if (status === 429)
    return { id: 'rate-limited', why, fix: "Check the key's quota and rate limits, and try again later." }
  if (status && status >= 500)
    return { id: 'provider-down', why, fix: 'The fault is with the provider. Try again later.' }
  return {
    id: 'request-failed',
    why,
    fix: `Run the job again. If it fails again, check that the step has a key or login with quota, or ${servedModel}.`,
  }
}
