import * as core from '@actions/core'
import { HOME_VARIABLE } from '../../codex/home-layout.ts'
import { TRACE_VARIABLE } from '../../codex/hook-calls.ts'
import { realPath } from '../../platform/files.ts'
import { logInfo, logNotice } from '../../platform/log.ts'
import { traceVariableFor } from '../keep-alive/trace-root.ts'
import type { GuardState } from '../state.ts'

/** Points later steps at the home, and tells the user which home it is and what will happen there. */
export function announceHome({ guarded, home, policy, mode, modeReason, traceRoot }: GuardState): void {
  core.exportVariable(HOME_VARIABLE, home)
  const traceVariable = traceVariableFor(traceRoot)
  if (traceVariable) core.exportVariable(TRACE_VARIABLE, traceVariable)
  core.setOutput('codex-home', home)

  let way = 'guarded in place'
  if (guarded.kind === 'copy')
    way = guarded.inherits ? `a disposable copy of ${guarded.original}` : 'new and disposable'
  // Steps that use a named home by its path will not find Codex's files there.
  const log = policy.codexHome && realPath(policy.codexHome) !== home ? logNotice : logInfo
  log(`${HOME_VARIABLE}: ${home}, ${way}, because ${guarded.reason}.`)
  logInfo(`Memories: ${policy.memories}. Consolidation: ${mode} (${modeReason}).`)
  if (policy.memories !== 'off' && mode === 'skip')
    logInfo(
      'Codex will print "ERROR ... failed locking memory workspace". That is expected: it is the lock at work.',
    )
}
