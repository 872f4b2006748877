import { lacks, SINCE } from '../../../codex/capabilities.ts'
import { IMPORT_FLAG } from '../../../codex/config-keys.ts'
import { isConsolidation, type MemoryJob } from '../../../codex/jobs.ts'
import { STORE_FOLDERS } from '../../../codex/stores.ts'
import { finding, type Finding } from '../../findings.ts'
import type { Snapshot, StoreFolder } from '../snapshot.ts'
import type { Expectations } from '../expectations.ts'

const OVERRIDES =
  "--enable, -c, --profile, --ignore-user-config, the SDK's config or the repository's .codex/config.toml"
const ADD_GUARD = 'Add the codex-memory-guard step before Codex runs, or correct the `memories` input.'

export function unexpectedStore(
  { folders, codexVersion, active }: Snapshot,
  { memories, guard }: Expectations,
): Finding[] {
  if (!memories) return []
  // An old Codex makes an empty memories/ whatever its config says.
  const isIdle = ({ store, isEmpty }: StoreFolder): boolean =>
    store === 'v1' && !!isEmpty && (!codexVersion || lacks(codexVersion, 'storeOnlyWhenOn'))
  return folders
    .filter(
      (folder) =>
        folder.store !== memories && (folder.inPrompt || (folder.origin === 'codex' && !isIdle(folder))),
    )
    .map(({ store, inPrompt }) => {
      const seen = inPrompt
        ? `Codex put ${STORE_FOLDERS[store]}/ in its prompt`
        : `The folder ${STORE_FOLDERS[store]}/ exists`
      const explain = (why: string, fix: string): Finding =>
        finding(`unexpected-${store}`, `${seen}, but the policy is memories: ${memories}. ${why}`, fix)
      if (memories === 'v2' && lacks(codexVersion, 'versionPin'))
        return explain(
          `Codex ${codexVersion} ignores the v2 pin.`,
          `Upgrade Codex to ${SINCE.versionPin} or later, or set \`memories: v1\`.`,
        )
      if (!guard) return explain(`This home is on ${active.store}: ${active.reason}.`, ADD_GUARD)
      if (active.enabled && active.store === store)
        return explain(
          `A step after the guard's wrote or restored a config.toml that turns on ${store}.`,
          `Move the guard below that step, or set \`memories: ${store}\`.`,
        )
      return explain(
        `Something overrode the guard's config: ${OVERRIDES}.${inPrompt ? '' : ' Or a step made that folder.'}`,
        `Remove that override, or set \`memories: ${store}\`.`,
      )
    })
}

export function unexpectedJob(
  { jobs, threads, codexVersion }: Snapshot,
  { memories, guard }: Expectations,
): Finding[] {
  if (!memories) return []
  // The lock comes after extraction, so `skip` does not promise to stop that.
  const forbidden = jobs.filter(
    (job) => job.store !== memories || (guard?.mode === 'skip' && isConsolidation(job)),
  )
  return [...Map.groupBy(forbidden, (job: MemoryJob) => job.store)].map(([store, group]) => {
    const what = `Codex did memory work in the ${store} store, where the policy allows none.`
    const version = threads.get(group[0]?.worker ?? null)?.version ?? codexVersion
    if (!guard) return finding('unexpected-job', `${what} No guard step had locked it.`, ADD_GUARD)
    if (lacks(version, 'workspaceLock')) {
      return finding(
        'unexpected-job',
        `${what} Codex ${version} has no workspace lock, so only its config can stop the agent.`,
        `Upgrade Codex to ${SINCE.workspaceLock} or later. Until then, use \`memories: off\` or \`consolidation: keep-alive\`, and override neither.`,
      )
    }
    return finding(
      'unexpected-job',
      `${what} A step removed the guard's lock, as restoring a cache of the home can, or Codex ${version ?? '(version unknown)'} no longer honours it.`,
      'Move the guard below any step that restores or clears `CODEX_HOME`. If there is none, pin an earlier Codex and report this as a bug.',
    )
  })
}

export function importEnabled({ importEnabledIn }: Snapshot): Finding[] {
  return importEnabledIn.map((file) =>
    finding(
      'import-enabled',
      `${file} turns on ${IMPORT_FLAG}, an unfinished feature that copies other agents' memories into the store.`,
      `Remove \`features.${IMPORT_FLAG}\`, or the step that sets it.`,
    ),
  )
}
