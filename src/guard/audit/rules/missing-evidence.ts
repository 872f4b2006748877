// Evidence that is gone or unreadable. It fails the job if a hidden agent could have run, and is never passed over.
import { lacks } from '../../../codex/capabilities.ts'
import { STORE_FOLDERS } from '../../../codex/stores.ts'
import type { UnreadableCause } from '../../../platform/sqlite.ts'
import { quote } from '../../../platform/text.ts'
import { finding, type Finding } from '../../findings.ts'
import type { Expectations } from '../expectations.ts'
import { hookSawEveryAgentEnd } from '../hidden-agent.ts'
import type { Snapshot } from '../snapshot.ts'
import type { StoreFolder } from '../store-folders.ts'
import { forbiddenWork } from './policy-breaches.ts'

const UNREADABLE: Record<UnreadableCause, { why: string; fix: string }> = {
  'disk-full': { why: 'The disk is full.', fix: 'Free some space before Codex runs, in `RUNNER_TEMP` too.' },
  corrupt: {
    why: 'It is corrupt, and Codex does no memory work while any of its databases is.',
    fix: 'Delete that file with its `-wal` and `-shm` files, and check what else writes to it.',
  },
  denied: {
    why: 'The guard has no access to it, or another process has locked it.',
    fix: "Let the runner's user read it. For another user, see the `unprivileged-user` recipe.",
  },
  schema: {
    why: 'This Codex has changed its schema.',
    fix: 'Update this action, or pin Codex to a release in its compatibility table.',
  },
}

const REMOVE_STEP = 'Remove that step: the guard cleans up after itself.'
const REMOVE_WIPE = `${REMOVE_STEP} To get rid of a login, delete only \`$CODEX_HOME/auth.json\`.`

export function missingEvidence(snapshot: Snapshot, expected: Expectations): Finding[] {
  const errors = [wipedUnseen, unreadableDatabases, removedWithLocks, unrecordedWork]
  // The first of these that applies explains the others.
  for (const rule of errors) {
    const found = rule(snapshot, expected)
    if (found.length > 0) return found
  }
  return tolerableRemoval(snapshot, expected)
}

function describeWipe({ wiped, home }: Snapshot): string {
  return wiped === 'deleted'
    ? `A step deleted ${home}. A Codex that starts after that step exits with code 1, because the guard has set CODEX_HOME to that folder.`
    : `A step emptied ${home}. A Codex that starts after that step has neither the config nor the locks of the guard.`
}

function describeLostLocks({ lostLocks, home }: Snapshot): string {
  return `A step removed ${lostLocks.map((store) => `${STORE_FOLDERS[store]}.lock`).join(' and ')} from ${home}`
}

function wipedUnseen(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  const { wiped, home, codexVersion } = snapshot
  if (wiped === 'linked') {
    const message = `A step put a link in the place of ${home}. The guard has no locks where it leads, so it cannot tell whether a hidden agent ran.`
    return [finding('unreadable-store/home-linked', message, REMOVE_STEP)]
  }
  const ignoresLock = guard?.policy.memories !== 'off' && lacks(codexVersion, 'workspaceLock')
  if (!wiped || (guard?.mode === 'skip' && !ignoresLock) || hookSawEveryAgentEnd(snapshot)) return []
  const message = `${describeWipe(snapshot)} The hidden agent could run there, and no record of how it ended is left.`
  return [finding('unreadable-store/home-wiped', message, REMOVE_WIPE)]
}

function unreadableDatabases({ unreadable }: Snapshot): Finding[] {
  return unreadable.map(({ file, reason, cause }) => {
    const { why, fix } = UNREADABLE[cause]
    return finding(`unreadable-store/${cause}`, `${file} cannot be read: ${quote(reason)}. ${why}`, fix)
  })
}

/** Codex ran with memories on, its store may have been unlocked by then, and the database that would tell is gone. */
function removedWithLocks(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  const { lostLocks, active, codexRan, storesWithDatabase } = snapshot
  const wasOpen = guard?.mode === 'skip' ? lostLocks.includes(active.store) : lostLocks.length > 0
  const isUnknown = !storesWithDatabase.includes(active.store) && !hookSawEveryAgentEnd(snapshot)
  if (!codexRan || !active.enabled || !wasOpen || !isUnknown) return []
  return [
    finding(
      'unreadable-store/locks-and-databases-removed',
      `${describeLostLocks(snapshot)}, and the database of the ${active.store} store too. Codex ran with memories on, so a hidden agent may have run and died unseen.`,
      REMOVE_STEP,
    ),
  ]
}

/** Codex left signs of work in a store, and no row for it. */
function unrecordedWork(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  const { databasesMissing, claimed, recorded, agentRuns, hookEvents, rows } = snapshot
  // A step can copy in a store with old signs of work, so these count only where Codex could have made them.
  const mayHaveWorked = ({ store, unfinished }: StoreFolder): boolean =>
    (databasesMissing && guard?.mode !== 'skip') ||
    (unfinished && (!guard || claimed.includes(store) || lacks(snapshot.codexVersion, 'workspaceLock')))
  const worked = snapshot.folders.filter(mayHaveWorked).map(({ store }) => store)
  // A claim must have left a row only if no earlier job has used the databases.
  const claimedHere = guard && !snapshot.databasesShared ? claimed : []
  const started = [...agentRuns, ...hookEvents.filter((event) => event.type === 'agent-start')]
  const stores = new Set([
    ...[...worked, ...claimedHere].filter((store) => !recorded.includes(store)),
    ...started.map(({ store }) => store).filter((store) => !rows.some((row) => row.store === store)),
  ])
  return [...stores].map((store) => {
    const what = `Codex worked on the ${store} store, but no database that the guard can find says how that ended.`
    if (databasesMissing) {
      return finding(
        'unreadable-store/databases-moved',
        `${what} The home has no databases: a flag or a variable moved them, or a step deleted them.`,
        'Set `sqlite_home` in the `config` input rather than with `-c`, and let no step delete the databases.',
      )
    }
    return finding(
      'unreadable-store/rows-erased',
      `${what} A step erased the record, as "codex debug clear-memories" does, or Codex was stopped just as it began.`,
      REMOVE_STEP,
    )
  })
}

/** A step removed the locks or the home, and what is left gives no reason to think that an agent was lost. */
function tolerableRemoval(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { wiped, lostLocks, codexRan } = snapshot
  const hasRecords = codexRan && snapshot.storesWithDatabase.length > 0
  if (wiped && !hasRecords) {
    const outcome = hookSawEveryAgentEnd(snapshot)
      ? 'The keep-alive hook had seen every session to its end by then.'
      : 'If Codex ran before that step, its records are gone, and the guard could not check them.'
    return [finding('home-changed/home-wiped', `${describeWipe(snapshot)} ${outcome}`, REMOVE_WIPE, 'notice')]
  }
  // Where an agent ran for lack of a lock, `unexpected-job` says so.
  if (
    lostLocks.length === 0 ||
    forbiddenWork(snapshot, expected).some(({ store }) => lostLocks.some((lost) => lost === store))
  )
    return []
  const outcome =
    codexRan && !hasRecords && !hookSawEveryAgentEnd(snapshot)
      ? 'The memory databases are gone too, so an agent that a flag started would have left no record.'
      : 'No record that is left shows such an agent.'
  return [
    finding(
      'home-changed/lock-removed',
      `${describeLostLocks(snapshot)}. After that step, nothing kept a hidden agent from starting there. ${outcome}`,
      REMOVE_STEP,
    ),
  ]
}
