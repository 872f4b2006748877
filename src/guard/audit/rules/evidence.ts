import { lacks } from '../../../codex/capabilities.ts'
import { finding, type Finding } from '../../findings.ts'
import type { UnreadableCause } from '../../../platform/sqlite.ts'
import { asCode, count, quote } from '../../../platform/text.ts'
import type { Bypass } from '../bypass.ts'
import type { Cause } from '../causes.ts'
import type { Snapshot, StoreFolder } from '../snapshot.ts'
import type { Expectations } from '../expectations.ts'

const UNREADABLE: Record<UnreadableCause, Cause> = {
  'disk-full': { why: 'The disk is full.', fix: 'Free some space before Codex runs, in `RUNNER_TEMP` too.' },
  corrupt: {
    why: 'It is corrupt, and Codex does no memory work while any of its databases is.',
    fix: 'Delete that file with its `-wal` and `-shm` files, and check what else writes to it.',
  },
  denied: {
    why: 'The guard has no access to it, or it is locked.',
    fix: "Let the runner's user read it. For another user, see the `unprivileged-user` recipe.",
  },
  schema: {
    why: 'This Codex has changed its schema.',
    fix: 'Update this action, or pin Codex to a release in its compatibility table.',
  },
}

/** With both stores locked there was no agent, so a wiped home has lost no evidence of one. */
function agentCouldRun({ codexVersion, wiped }: Snapshot, { guard }: Expectations): boolean {
  const ignoresLock = guard?.policy.memories !== 'off' && lacks(codexVersion, 'workspaceLock')
  return guard?.mode !== 'skip' || ignoresLock || wiped === 'linked'
}

export function unreadableStore(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { guard } = expected
  if (snapshot.wiped && agentCouldRun(snapshot, expected)) {
    const deed = snapshot.wiped === 'linked' ? 'put a link in the place of' : 'deleted or emptied'
    const message = `A step ${deed} ${snapshot.home}, where the hidden agent could run, so what became of it is unknown.`
    return [finding('unreadable-store', message, 'Remove that step: the guard cleans up after itself.')]
  }
  if (snapshot.unreadable.length > 0) {
    return snapshot.unreadable.map(({ file, reason, cause }) => {
      const { why, fix } = UNREADABLE[cause]
      return finding('unreadable-store', `${file} cannot be read: ${quote(reason)}. ${why}`, fix)
    })
  }
  // A step can copy in a store with old signs of work, so these count only where Codex could have made them.
  const mayHaveWorked = ({ store, unfinished }: StoreFolder): boolean =>
    (snapshot.databasesMissing && guard?.mode !== 'skip') ||
    (unfinished &&
      (!guard || snapshot.claimed.includes(store) || lacks(snapshot.codexVersion, 'workspaceLock')))
  const worked = snapshot.folders.filter(mayHaveWorked).map(({ store }) => store)
  // Only in databases of this job's own must a claim have left a row.
  const claimed = guard && !snapshot.databasesShared ? snapshot.claimed : []
  const unrecorded = [...worked, ...claimed].filter((store) => !snapshot.recorded.includes(store))
  const traced = snapshot.agentRuns.filter((run) => !snapshot.jobs.some(({ store }) => store === run.store))
  return [...new Set([...unrecorded, ...traced.map(({ store }) => store)])].map((store) =>
    finding(
      'unreadable-store',
      `Codex worked on the ${store} store, but no database that the guard can find says how that ended. A flag moved the databases, a step erased them, the disk was full, or Codex was stopped just as it began.`,
      'Set `sqlite_home` in the `config` input rather than with `-c`, and leave clearing memories to the guard.',
    ),
  )
}

const BYPASSES: Record<Bypass['how'], string> = {
  named:
    "CODEX_HOME was set to that path, which beats the guard's: in the env of Codex's step or of the step that calls its composite action, in a script, or by codex-action's codex-home input.",
  dropped:
    "CODEX_HOME was dropped: by the SDK's env option, sudo, or codex-action's unprivileged-user strategy.",
  unsure:
    "It ran outside any runner's work folder, so it may have been this job's, with CODEX_HOME dropped, or someone else's on this machine.",
}

export function homeBypassed({ bypasses }: Snapshot): Finding[] {
  return bypasses.map(({ home, how, threads, agents }) => {
    const sessions = `${count(threads.length || 1, 'Codex session')} ${how === 'unsure' ? 'during' : 'of'} this job`
    const found = finding(
      'home-bypassed',
      `${sessions} ran in ${home}, outside the guard, and started ${count(agents, 'hidden agent')} there. ${BYPASSES[how]}`,
      `Give the guard ${asCode(`codex-home: ${home}`)}, or let Codex have the guard's \`CODEX_HOME\`.${how === 'dropped' ? ' For another user, see the `unprivileged-user` recipe.' : ''}`,
    )
    return { ...found, severity: agents > 0 && how !== 'unsure' ? 'error' : 'warning' }
  })
}

export function codexNotRun({ home, codexRan, wiped, jobs, bypasses, changes }: Snapshot): Finding[] {
  const changed = changes?.brokenConfig || changes?.original?.changed.length || changes?.unusedHomes.length
  if (codexRan || wiped || changed || bypasses.length + jobs.length > 0) return []
  return [
    finding(
      'codex-not-run',
      `There is no sign that Codex ran in ${home}. Its step was skipped, it used a home that the guard did not find, or it ran in a Docker action or container that lacks this one.`,
      'If Codex did run, put the guard step before it and leave `CODEX_HOME` as the guard sets it. A Docker action sees only the workspace and `RUNNER_TEMP`: set `codex-home: ${{ runner.temp }}/codex`.',
    ),
  ]
}
