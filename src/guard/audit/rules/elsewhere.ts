// Codex ran in another home than the guarded one, or not at all.
import path from 'node:path'
import { CODEX_ACTION_ORIGINATOR, isFromSdk } from '../../../codex/threads.ts'
import { asCode, count } from '../../../platform/text.ts'
import { finding, type Cause, type Causes, type Finding } from '../../findings.ts'
import type { Bypass } from '../bypass.ts'
import type { Expectations } from '../expectations.ts'
import { either } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'

export function homeBypassed(snapshot: Snapshot, expected: Expectations): Finding[] {
  return snapshot.bypasses.map((bypass) => {
    const { home, how, threads, agents } = bypass
    const sessions = `${count(threads.length || 1, 'Codex session')} ${how === 'unsure' ? 'during' : 'of'} this job`
    const { id, why, fix } = whyBypassed(bypass, snapshot, expected)
    return finding(
      `home-bypassed/${id}`,
      `${sessions} ran in ${home}, outside the guard, and started ${count(agents, 'hidden agent')} there. ${why}`,
      fix,
      agents > 0 && how !== 'unsure' ? 'error' : 'warning',
    )
  })
}

function whyBypassed(
  bypass: Bypass,
  snapshot: Snapshot,
  { allow }: Expectations,
): Cause<Causes['home-bypassed']> {
  const { home, how, threads, belongsToOtherUser } = bypass
  const original = snapshot.changes?.original
  const nameHome =
    !(original?.home === home && original.needsCopy) && `give the guard ${asCode(`codex-home: ${home}`)}`
  if (how === 'named') {
    const setter = threads.some(({ originator }) => originator === CODEX_ACTION_ORIGINATOR)
      ? 'by the codex-home input of codex-action, or in the env of its step'
      : "in the env of Codex's step or of the step that calls its composite action, or in a script"
    // The guard may have to copy the home that it is given, so Codex has to take the path from the guard in any case.
    const removeSetting = 'remove that setting, so that Codex uses the `CODEX_HOME` that the guard sets'
    return {
      id: 'home-named',
      why: `CODEX_HOME was set to that path ${setter}.${nameHome ? '' : ` The guard had to use a copy of that home, because ${original?.reason}.`}`,
      fix: either(nameHome ? `${nameHome} and ${removeSetting}` : removeSetting),
    }
  }
  if (belongsToOtherUser && how === 'dropped' && nameHome) {
    const wasAnswered = threads.some(({ tokensUsed }) => tokensUsed)
    return { id: 'other-user', ...otherUser(home, snapshot, wasAnswered) }
  }
  if (how === 'dropped' && threads.length > 0 && threads.every(isFromSdk)) {
    return {
      id: 'sdk-env',
      why: 'The env option of the SDK replaces the whole environment, and so dropped CODEX_HOME.',
      fix: either('add `CODEX_HOME: process.env.CODEX_HOME` to that option', nameHome),
    }
  }
  const fix = either('pass `CODEX_HOME` on to Codex', nameHome)
  if (how === 'dropped')
    return { id: 'variable-dropped', why: 'CODEX_HOME was dropped, as env -i, unset and sudo do.', fix }
  const otherwise = allow.includes('home-bypassed') ? '' : ' Otherwise, add `home-bypassed` to `allow`.'
  return {
    id: 'unknown-job',
    why: 'It ran outside the work folder of any runner, so it may have been this job with CODEX_HOME dropped, or someone else on this machine.',
    fix: `If this job ran it: ${fix}${otherwise}`,
  }
}

/** The cause and the fix where Codex runs through sudo, as the user whose usual home is `home`. */
function otherUser(home: string, snapshot: Snapshot, wasAnswered = false): { why: string; fix: string } {
  const userFolder = path.dirname(home)
  const user = path.basename(userFolder)
  const why =
    snapshot.hasProxyProvider && !wasAnswered
      ? `The unprivileged-user strategy of codex-action starts Codex through sudo, which drops CODEX_HOME. The action had written its provider to ${snapshot.home}, so that Codex had neither the provider nor a key, which ends in status 401.`
      : `Codex ran as ${user} through sudo, which drops CODEX_HOME.`
  const share = `sudo chmod a+x ${userFolder} && sudo install -d -o ${user} -g "$(id -gn)" -m 2770 ${home}`
  return {
    why,
    fix: `Run ${asCode(share)} in a step above the guard, and give the guard ${asCode(`codex-home: ${home}`)}.`,
  }
}

export function codexNotRun(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  const { home, codexRan, wiped, rows, bypasses, changes, closedHome } = snapshot
  const changed = changes?.brokenConfig || changes?.original?.changed.length || changes?.unusedHomes.length
  if (codexRan || wiped || changed || bypasses.length + rows.length > 0) return []
  const noSign = `There is no sign that Codex ran in ${home}.`
  if (closedHome) {
    const { why, fix } = otherUser(closedHome, snapshot)
    const message = `${noSign} It most likely ran in ${closedHome}, which the guard may not read. ${why}`
    return [finding('codex-not-run/other-user', message, fix, 'warning')]
  }
  const docker = snapshot.isHiddenFromDocker
    ? ' A Docker action sees only the workspace and `RUNNER_TEMP`: set `codex-home: ${{ runner.temp }}/codex`.'
    : ''
  return [
    finding(
      'codex-not-run/no-sign',
      `${noSign} Its step was skipped, it used a home that the guard did not find, or it ran in a container that lacks this one.`,
      guard
        ? `If Codex did run, put the guard step before it and leave \`CODEX_HOME\` as the guard sets it.${docker}`
        : 'If Codex did run, set `codex-home` on this step to the home that it used.',
    ),
  ]
}
