// The parts that fixes are made of. A remedy that the workflow has applied already is undefined, and so is left out.
import { lacks, SINCE } from '../../codex/capabilities.ts'
import { asCode } from '../../platform/text.ts'
import type { Expectations } from './expectations.ts'

/** A clause in lower case, such as "raise `timeout`". */
export type Remedy = string | false | undefined

/**
 * A remedy for a step that changes the home. It is never offered for one that deletes files by CODEX_HOME, because
 * above the guard that variable may be unset.
 */
export const MOVE_GUARD_DOWN =
  'move the guard below that step (which then has to name the home itself, such as `~/.codex`)'

/** One sentence that offers each remedy, the best first. */
export function either(...remedies: Remedy[]): string {
  const text = remedies.filter(Boolean).join(', or ')
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}

/** Offers to set an input of the guard step, unless it has that value. */
export function setInput(
  { guard }: Expectations,
  name: 'memories' | 'consolidation' | 'codex-home',
  value: string,
  purpose?: string,
): Remedy {
  const current = name === 'codex-home' ? guard?.policy.codexHome : guard?.policy[name]
  return current !== value && `set ${asCode(`${name}: ${value}`)}${purpose ? ` ${purpose}` : ''}`
}

/** Offers to keep the hidden agent from starting, in the way that works on this Codex. */
export function lockAgentOut(expected: Expectations, codexVersion: string | undefined): Remedy {
  const purpose = 'so that the hidden agent never starts'
  const auto = setInput(expected, 'consolidation', 'auto', purpose)
  if (lacks(codexVersion, 'workspaceLock'))
    return `upgrade Codex to ${SINCE.workspaceLock} or later${auto ? ` and ${auto}` : `, ${purpose}`}`
  // `auto` starts the agent where the Codex on PATH at the guard step was an older one.
  return auto || setInput(expected, 'consolidation', 'skip', purpose)
}
