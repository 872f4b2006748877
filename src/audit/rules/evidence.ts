import { isConsolidation } from '../../codex/jobs.ts'
import { finding, type Finding } from '../../findings.ts'
import { count, quote } from '../../platform/text.ts'
import type { Snapshot } from '../snapshot.ts'
import type { Expectations } from '../expectations.ts'

export function unreadableStore(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  if (snapshot.wiped) {
    const message = `A step deleted or emptied ${snapshot.home}, so what Codex did there is unknown.`
    return [finding('unreadable-store', message, 'Remove that step: the guard deletes the home itself.')]
  }
  if (snapshot.unreadable.length > 0) {
    return snapshot.unreadable.map(({ file, reason }) =>
      finding(
        'unreadable-store',
        `${file} cannot be read: ${quote(reason)}. It is corrupt, or this Codex has changed its schema.`,
        'Update this action, or pin Codex to a release in its compatibility table.',
      ),
    )
  }
  const recorded = new Set(snapshot.jobs.filter(isConsolidation).map(({ store }) => store))
  const mayHaveRun = snapshot.databasesMissing && guard?.mode !== 'skip'
  const worked = snapshot.folders
    .filter(({ unfinished }) => unfinished || mayHaveRun)
    .map(({ store }) => store)
  // Only in databases of this job's own must a claim have left a row.
  const claimed = guard && !snapshot.databasesShared ? snapshot.claimed : []
  return [...new Set([...worked, ...claimed])]
    .filter((store) => !recorded.has(store))
    .map((store) =>
      finding(
        'unreadable-store',
        `Codex worked on the ${store} store, but its job is in no database that the guard can find. A flag moved the databases, a step erased them, or Codex was stopped in the act of claiming the job.`,
        'Set `sqlite_home` in the `config` input rather than with `-c`, and leave clearing memories to the guard.',
      ),
    )
}

export function homeBypassed({ bypasses }: Snapshot): Finding[] {
  return bypasses.map(({ home, threads, jobs }) => ({
    ...finding(
      'home-bypassed',
      `${count(threads.length, 'Codex session')} of this job ran in ${home}, outside the guard, and started ` +
        `${count(jobs.length, 'memory job')} there. CODEX_HOME was replaced or dropped: by the SDK's env option, ` +
        "sudo, or codex-action's codex-home input or unprivileged-user strategy.",
      "Pass the guard's `CODEX_HOME` on to Codex. For another user, see the `unprivileged-user` recipe.",
    ),
    severity: jobs.length > 0 ? 'error' : 'warning',
  }))
}

export function codexNotRun({ home, codexRan, wiped, jobs }: Snapshot): Finding[] {
  if (codexRan || wiped || jobs.length > 0) return []
  return [
    finding(
      'codex-not-run',
      `There is no sign of Codex in ${home}. Its step was skipped, or it used a home that the guard cannot know of.`,
      'If Codex did run, put the guard step before it and leave `CODEX_HOME` as the guard sets it.',
    ),
  ]
}
