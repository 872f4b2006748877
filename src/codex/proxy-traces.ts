// The traces that the proxy of openai/codex-action leaves in a home.
import path from 'node:path'
import { modifiedAt, readableNamesIn } from '../platform/files.ts'
import { PROXY_PROVIDER, proxyInfoFile } from './codex-action.ts'

/** The action adds its provider as text, so a config can have it twice, and then does not parse. */
export function timesProxyIsDefined(configText: string): number {
  return configText.split(`[model_providers.${PROXY_PROVIDER}]`).length - 1
}

/** Each run records its proxy in a file that is named after the run's id. A later attempt has the same id. */
export function hasProxyFromEarlierRun(home: string, jobStartedAtMs: number): boolean {
  return readableNamesIn(home)
    .filter((name) => /^\d+\.json$/.test(name))
    .some((name) => name !== proxyInfoFile() || modifiedAt(path.join(home, name)) < jobStartedAtMs)
}
