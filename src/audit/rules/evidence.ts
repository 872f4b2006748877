import { lacks } from '../../codex/capabilities.ts'
import { finding, type Finding } from '../../findings.ts'
import type { UnreadableCause } from '../../platform/sqlite.ts'
import { asCode, count, quote } from '../../platform/text.ts'
import type { Cause } from '../causes.ts'
import type { Snapshot } from '../snapshot.ts'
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

/** With both stores locked there was no agent, so the home held no evidence of one. */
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
  const mayHaveRun = snapshot.databasesMissing && guard?.mode !== 'skip'
  const worked = snapshot.folders
    .filter(({ unfinished }) => unfinished || mayHaveRun)
    .map(({ store }) => store)
  // Only in databases of this job's own must a claim have left a row.
  const claimed = guard && !snapshot.databasesShared ? snapshot.claimed : []
  return [...new Set([...worked, ...claimed, ...snapshot.agentRuns.map(({ store }) => store)])]
    .filter((store) => !snapshot.recorded.includes(store))
    .map((store) =>
      finding(
        'unreadable-store',
        `Codex worked on the ${store} store, but no database that the guard can find says how that ended. A flag moved the databases, a step erased them, the disk was full, or Codex was stopped just as it began.`,
        'Set `sqlite_home` in the `config` input rather than with `-c`, and leave clearing memories to the guard.',
      ),
    )
}

export function homeBypassed({ bypasses }: Snapshot): Finding[] {
  return bypasses.map(({ home, named, threads, agents }) => {
    const what =
      `${count(threads.length || 1, 'Codex session')} of this job ran in ${home}, outside the guard, and started ` +
      `${count(agents, 'hidden agent')} there.`
    const found = named
      ? finding(
          'home-bypassed',
          `${what} CODEX_HOME was set to that path, which beats the guard's: in the env of Codex's step or of the step ` +
            "that calls its composite action, in a script, or by codex-action's codex-home input.",
          `Give the guard ${asCode(`codex-home: ${home}`)}, or stop setting \`CODEX_HOME\` for Codex.`,
        )
      : finding(
          'home-bypassed',
          `${what} CODEX_HOME was dropped: by the SDK's env option, sudo, or codex-action's unprivileged-user strategy.`,
          `Pass the guard's \`CODEX_HOME\` on to Codex, or give the guard ${asCode(`codex-home: ${home}`)}. For another user, see the \`unprivileged-user\` recipe.`,
        )
    return { ...found, severity: agents > 0 ? 'error' : 'warning' }
  })
}

export function codexNotRun({ home, codexRan, wiped, jobs, bypasses, changes }: Snapshot): Finding[] {
  const explained =
    wiped ||
    bypasses.length > 0 ||
    changes?.brokenConfig ||
    changes?.notCopied.length ||
    changes?.unusedHomes.length
  if (codexRan || explained || jobs.length > 0) return []
  return [
    finding(
      'codex-not-run',
      `There is no sign that Codex ran in ${home}. Its step was skipped, or it used a home that the guard did not find.`,
      'If Codex did run, put the guard step before it and leave `CODEX_HOME` as the guard sets it.',
    ),
  ]
}
