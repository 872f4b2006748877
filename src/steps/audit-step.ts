import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { currentHome } from '../codex/home-layout.ts'
import { isFolder, realPath } from '../platform/files.ts'
import { runnerTemp } from '../platform/runner.ts'
import { readAuditInputs, storeOf } from '../guard/policy.ts'
import { publishReport } from '../guard/report/publish.ts'
import { buildReport } from '../guard/report/report.ts'
import { knownSecrets } from '../secrets/known.ts'
import { listGuards, secretsOf } from '../guard/state.ts'
import { readGuard } from './saved-state.ts'
import { auditMemory } from '../memory/finish-memory.ts'

/** The audit as an ordinary step. It changes nothing in the home. */
export async function auditStep(): Promise<void> {
  const inputs = readAuditInputs()
  const guards = listGuards()
  const named = inputs.codexHome && realPath(inputs.codexHome)
  const listing = named ? guards.findLast(({ home }) => home === named) : guards.at(-1)
  const guard = listing && readGuard(listing)
  const home = guard?.home ?? (named || realPath(currentHome()))
  if (inputs.codexHome && !guard && !isFolder(home)) {
    throw new Error(`Input "codex-home": ${home} is not a folder.`)
  }

  const defaults = (guard ?? guards.slice(-1).map(readGuard)[0])?.policy
  const expected = {
    memories: inputs.memories ?? defaults?.memories,
    allow: inputs.allow ?? defaults?.allow ?? [],
    guard,
  }
  const secrets = guard ? secretsOf(guard) : knownSecrets(home)
  const snapshot = await readSnapshot(home, guard)
  const store = guard && storeOf(guard.policy)
  const extras = store && (await auditMemory(guard, store, snapshot, secrets))
  const report = buildReport(snapshot, expected, secrets, extras)

  const file = path.join(fs.mkdtempSync(path.join(runnerTemp(), 'codex-memory-report-')), 'report.json')
  const findings = report.findings.map(({ code, severity, message, fix }) => ({
    code,
    severity,
    message,
    fix,
  }))
  fs.writeFileSync(file, `${JSON.stringify({ ...report, findings, memory: extras?.memory }, null, 2)}\n`)
  core.setOutput('verdict', report.verdict)
  core.setOutput('report', file)
  publishReport(report, extras?.section, inputs.failOn ?? defaults?.failOn ?? 'error', guard?.directory)
}
