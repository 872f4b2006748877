import { STORES, type Store } from '../codex/stores.ts'
import type { Code } from './findings.ts'
import { amountInput, choiceInput, codesInput, pathInput, secondsInput, textInput } from './inputs.ts'

export type Memories = 'off' | Store
export type FailOn = 'error' | 'warning' | 'never'
/** What is done about the hidden agent, once `auto` has been decided. */
export type Mode = 'skip' | 'keep-alive' | 'unmanaged'

/** What the inputs of the guard step ask for. It holds no secret, because it is saved for the post step. */
export interface Policy {
  memories: Memories
  consolidation: 'auto' | Mode
  keepAliveSeconds: number
  consolidationModel: string | undefined
  maxHiddenTokens: number | undefined
  failOn: FailOn
  allow: Code[]
  keepHome: boolean
  /** `auto`, `none` or an absolute path. */
  inheritFrom: string
  codexHome: string | undefined
}

/** The inputs that the guard and the audit step share; undefined where they were left empty. */
type AuditInputs = Partial<Pick<Policy, 'memories' | 'failOn' | 'allow' | 'codexHome'>>

export function readAuditInputs(): AuditInputs {
  const memoryAliases = { false: 'off', none: 'off', disabled: 'off', 1: 'v1', 2: 'v2' } as const
  return {
    memories: choiceInput('memories', ['off', ...STORES], memoryAliases),
    failOn: choiceInput('fail-on', ['error', 'warning', 'never']),
    allow: codesInput('allow'),
    codexHome: pathInput('codex-home'),
  }
}

export function readPolicy(): Policy {
  const { memories = 'off', failOn = 'error', allow = [], codexHome } = readAuditInputs()
  const inheritFrom = textInput('inherit-from')?.toLowerCase() ?? 'auto'
  return {
    memories,
    consolidation: choiceInput('consolidation', ['auto', 'skip', 'keep-alive', 'unmanaged']) ?? 'auto',
    keepAliveSeconds: secondsInput('keep-alive-timeout') ?? 300,
    consolidationModel: textInput('consolidation-model'),
    maxHiddenTokens: capInput(),
    failOn,
    allow,
    keepHome: choiceInput('keep-home', ['true', 'false']) === 'true',
    inheritFrom: ['auto', 'none'].includes(inheritFrom) ? inheritFrom : (pathInput('inherit-from') ?? 'auto'),
    codexHome,
  }
}

export function capInput(): number | undefined {
  return amountInput(
    'max-hidden-tokens',
    'a number of tokens above 0, such as 200000 or 200k, or leave it empty for no cap',
  )
}

export function storeOf(policy: Pick<Policy, 'memories'>): Store | undefined {
  return policy.memories === 'off' ? undefined : policy.memories
}
