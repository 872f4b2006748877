// Why a session ended before its hidden agent.
import { lacks, SINCE } from '../../../codex/capabilities.ts'
import type { WorkRow } from '../../../codex/work-rows.ts'
import { isInside } from '../../../platform/files.ts'
import { asCode, quote } from '../../../platform/text.ts'
import type { Cause, LostCause } from '../../findings.ts'
import { askAdministrator, describeOverride } from '../../machine-overrides.ts'
import type { Expectations } from '../expectations.ts'
import { heldSeconds, holdsFor } from '../hidden-agent.ts'
import { either, lockAgentOut, MOVE_GUARD_DOWN, setInput, type Remedy } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'

const ENDED = 'The session ended first'
const NEVER_FIRED = `${ENDED}: the keep-alive hook never fired.`
const MOUNT = "mount the home, `RUNNER_TEMP` and the runner's Node at their own paths"

export function whySessionEnded(row: WorkRow, snapshot: Snapshot, expected: Expectations): Cause<LostCause> {
  const { guard } = expected
  const notHeld = `${ENDED}: codex exec does not wait for its hidden agent.`
  if (!guard) {
    return {
      id: 'no-guard',
      why: notHeld,
      fix: `Add the codex-memory-guard step before Codex runs. To finish the work in this home, run Codex once under it with ${asCode(`codex-home: ${snapshot.home}`)}, ${asCode(`memories: ${row.store}`)} and \`consolidation: keep-alive\`.`,
    }
  }
  if (guard.mode === 'skip') {
    return {
      id: 'agent-forbidden',
      why: `${ENDED}, and the agent should not have started.`,
      fix: 'Follow the fix of the `unexpected-job` finding.',
    }
  }

  const version = snapshot.threads.get(row.worker)?.version ?? snapshot.codexVersion
  const lockOut = lockAgentOut(expected, version)
  if (guard.mode === 'unmanaged') {
    const hold = setInput(expected, 'consolidation', 'keep-alive', 'to let it finish')
    return { id: 'session-not-held', why: notHeld, fix: either(lockOut, hold) }
  }

  const holds = holdsFor(row, snapshot)
  const last = holds.find(({ outcome }) => outcome === 'timeout') ?? holds.at(-1)
  if (!last) return whyNeverHeld(row, snapshot, lockOut)
  if (last.outcome === 'timeout') {
    return {
      id: 'hook-timed-out',
      why: `${ENDED}: the keep-alive hook timed out after ${guard.policy.keepAliveSeconds} s.`,
      fix: either('raise `keep-alive-timeout`', lockOut),
    }
  }
  if (last.outcome === 'orphaned' || last.outcome === 'holding')
    return killed(`after the keep-alive hook had held it for ${heldSeconds(row, snapshot)} s`)
  const reason = last.problem
    ? `could not read the database of Codex (${quote(last.problem)})`
    : 'saw no consolidation begin in the databases that it watches'
  return {
    id: 'hook-saw-no-work',
    why: `${ENDED}: the keep-alive hook let it go, because it ${reason}.`,
    fix: either('set `sqlite_home` only in the `config` input', lockOut),
  }
}

function whyNeverHeld(row: WorkRow, snapshot: Snapshot, lockOut: Remedy): Cause<LostCause> {
  const thread = snapshot.threads.get(row.worker)
  const hookFired = snapshot.hookEvents.some(
    (event) => event.type === 'session-start' && event.session === row.worker,
  )
  if (hookFired && lacks(thread?.version, 'failedTurnHook')) {
    return {
      id: 'no-hook-for-failed-turn',
      why: `${NEVER_FIRED} Codex ${thread?.version} fires none when a turn fails.`,
      fix: `Upgrade Codex to ${SINCE.failedTurnHook} or later.`,
    }
  }
  if (hookFired) return killed('before its turn was over')

  const override = snapshot.machineOverrides.find(({ effect }) => effect === 'hooks-off')
  if (override) {
    return {
      id: 'machine-forbids-hooks',
      why: `${NEVER_FIRED} ${describeOverride(override)}`,
      fix: either(lockOut, askAdministrator(override)),
    }
  }
  if (snapshot.changes?.lostHooks) {
    return {
      id: 'hook-removed',
      why: `${NEVER_FIRED} A step had replaced or edited the config, and the hook is no longer in it.`,
      fix: either(MOVE_GUARD_DOWN),
    }
  }
  // A session that is killed in its first moments has fired no hook either, but it has also finished no turn.
  if (!thread?.turnEndedAt) return killed('before its turn was over')
  if (!isInside(snapshot.home, thread.transcript)) {
    return {
      id: 'hook-outside-container',
      why: `${NEVER_FIRED} Codex had the home at another path, as in a container, and trusts a hook only at the path where it was installed.`,
      fix: either(lockOut, MOUNT),
    }
  }
  return {
    id: 'hooks-turned-off',
    why: `${NEVER_FIRED} A flag turned hooks off for this session, or it ran in a container that lacks the files of the hook.`,
    fix: either('run Codex without `--disable hooks` and `--ignore-user-config`', MOUNT, lockOut),
  }
}

function killed(when: string): Cause<LostCause> {
  return {
    id: 'codex-killed',
    why: `${ENDED}: Codex was killed, cancelled or timed out ${when}.`,
    fix: 'Let Codex exit by itself: check `timeout-minutes` and anything else that stops it.',
  }
}
