import { defaultHome } from '../../codex/home-layout.ts'
import { madeAt, realPath, statsOf } from '../../platform/files.ts'
import { belongsToJob, jobStartedAtMs, runnerSetUpAtMs } from '../../platform/runner.ts'

/** Why no other job depends on this home, which can then be guarded in place. Undefined if one may. */
export function whyDisposable(home: string): string | undefined {
  if (belongsToJob(home)) return 'it belongs to this job'
  // Every job on the machine falls back on ~/.codex, so a guess at when this job began is not enough for that home.
  if (home === realPath(defaultHome()))
    return madeAt(home) > (runnerSetUpAtMs() ?? Infinity) ? 'this job made it' : undefined
  if (!statsOf(home)) return 'CODEX_HOME names a new folder'
  return madeAt(home) > jobStartedAtMs() ? 'this job made it' : undefined
}
