import { lacks, SINCE } from '../../../codex/capabilities.ts'
import { IMPORT_FLAG } from '../../../codex/config-keys.ts'
import { isConsolidation, type WorkRow } from '../../../codex/work-rows.ts'
import { STORE_FOLDERS } from '../../../codex/stores.ts'
import { asCode } from '../../../platform/text.ts'
import { finding, type Finding } from '../../findings.ts'
import { ADD_GUARD, auditDisagrees, whyOverridden } from '../causes/why-overridden.ts'
import type { Expectations } from '../expectations.ts'
import { either, setInput } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'
import type { StoreFolder } from '../store-folders.ts'

export function unexpectedStore(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { memories } = expected
  // An old Codex makes an empty memories/ whatever its config says.
  const isIdle = ({ store, isEmpty }: StoreFolder): boolean =>
    store === 'v1' && !!isEmpty && (!snapshot.codexVersion || lacks(snapshot.codexVersion, 'storeOnlyWhenOn'))
  return snapshot.folders
    .filter(({ store }) => memories && store !== memories)
    .filter((folder) => folder.inPrompt || (folder.origin === 'codex' && !isIdle(folder)))
    .map((folder) => explainStore(folder, snapshot, expected))
}

function explainStore(folder: StoreFolder, snapshot: Snapshot, expected: Expectations): Finding {
  const { store, inPrompt } = folder
  const { codexVersion, lostLocks, rows } = snapshot
  const seen = inPrompt
    ? `Codex put ${STORE_FOLDERS[store]}/ in its prompt`
    : `The folder ${STORE_FOLDERS[store]}/ exists`
  const what = `${seen}, but the policy is memories: ${expected.memories}.`
  if (store === 'v1' && expected.memories === 'v2' && lacks(codexVersion, 'versionPin')) {
    return finding(
      'unexpected-v1/old-codex',
      `${what} Codex ${codexVersion} ignores the v2 pin.`,
      either(`upgrade Codex to ${SINCE.versionPin} or later`, setInput(expected, 'memories', 'v1')),
    )
  }
  const lockHeld =
    !!expected.guard &&
    expected.guard.policy.memories !== store &&
    !lostLocks.includes(store) &&
    !lacks(codexVersion, 'workspaceLock') &&
    !rows.some((row) => row.store === store && isConsolidation(row))
  const held = lockHeld ? ' The lock held, so no hidden agent ran in that store.' : ''
  const { id, why, fix } = whyOverridden(folder, snapshot, expected)
  return finding(`unexpected-${store}/${id}`, `${what}${held} ${why}`, fix)
}

/** The work that Codex did where the policy allows none. */
export function forbiddenWork({ rows }: Snapshot, { memories, guard }: Expectations): WorkRow[] {
  // The lock comes after extraction, so `skip` does not promise to stop that.
  return rows.filter(
    (row) => memories && (row.store !== memories || (guard?.mode === 'skip' && isConsolidation(row))),
  )
}

export function unexpectedWork(snapshot: Snapshot, expected: Expectations): Finding[] {
  return [...Map.groupBy(forbiddenWork(snapshot, expected), ({ store }) => store)].map(([store, group]) => {
    const what = `Codex did memory work in the ${store} store, where the policy allows none.`
    if (!expected.guard)
      return finding('unexpected-job/no-guard', `${what} No guard step had locked it.`, ADD_GUARD)

    if (expected.guard.policy.memories === store && expected.guard.mode !== 'skip') {
      const { why, fix } = auditDisagrees(store)
      return finding('unexpected-job/audit-input', `${what} ${why}`, fix)
    }

    const removeOverride = `follow the fix of the ${asCode(`unexpected-${store}`)} finding`
    if (!group.some(isConsolidation)) {
      const why = 'It extracted memories from earlier sessions, which no lock prevents.'
      return finding('unexpected-job/extraction', `${what} ${why}`, either(removeOverride))
    }
    const version = snapshot.threads.get(group[0]?.worker ?? null)?.version ?? snapshot.codexVersion
    if (lacks(version, 'workspaceLock')) {
      const isWanted = store === expected.memories
      return finding(
        'unexpected-job/old-codex',
        `${what} Codex ${version} has no workspace lock, so only its config can stop the agent.`,
        either(
          `upgrade Codex to ${SINCE.workspaceLock} or later`,
          isWanted
            ? setInput(expected, 'consolidation', 'keep-alive', 'to let the agent finish')
            : removeOverride,
        ),
      )
    }
    if (snapshot.lostLocks.some((lost) => lost === store)) {
      return finding(
        'unexpected-job/lock-removed',
        `${what} A step removed the guard's lock, as clearing the home or restoring a cache of it does.`,
        'Remove the step that clears the home, or move the guard below the step that restores it.',
      )
    }
    return finding(
      'unexpected-job/lock-ignored',
      `${what} The locks are in place, so Codex ${version ?? '(version unknown)'} does not honour them for that store.`,
      "Pin Codex to a release in this action's compatibility table, and report this as a bug.",
    )
  })
}

export function importEnabled({ importEnabledIn }: Snapshot): Finding[] {
  return importEnabledIn.map((file) =>
    finding(
      'import-enabled/flag-in-config',
      `${file} turns on ${IMPORT_FLAG}, an unfinished feature that copies the memories of other agents into the store.`,
      `Remove \`features.${IMPORT_FLAG}\` from that file, or remove the step that sets it.`,
    ),
  )
}
