/** The oldest release on which `npm run compat` has seen each capability. */
export const SINCE = {
  /** Before this, Codex makes an empty memories/ even with memories off. */
  storeOnlyWhenOn: '0.136.0',
  /** Before this, Codex distrusts a hook that has `additionalContextLimit`. */
  uncutHook: '0.150.1',
  versionPin: '0.163.0',
  failedTurnHook: '0.164.0',
  workspaceLock: '0.165.0',
  v2ByDefault: '0.165.0',
} as const

/** False for an unknown version, and for 0.0.0, which is what a build from source reports. */
export function lacks(version: string | undefined, capability: keyof typeof SINCE): boolean {
  const release = /^\d+\.\d+\.\d+/.exec(version ?? '')?.[0]
  if (release === undefined || release === '0.0.0') return false
  return releaseNumber(release) < releaseNumber(SINCE[capability])
}

function releaseNumber(release: string): number {
  return release.split('.').reduce((total, part) => total * 1e4 + Number(part), 0)
}
