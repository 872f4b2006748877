// The traces that the proxy of openai/codex-action leaves in a home.
import path from 'node:path'
import { modifiedAt, readableNamesIn } from '../platform/files.ts'
import { PROXY_PROVIDER, proxyInfoFile } from './codex-action.ts'

/** Deletes the line that the action puts before a config, and the table that it puts after it. */
export const DELETE_PROXY_COMMAND = `sed -i.old '/^model_provider = "${PROXY_PROVIDER}"/d; /^\\[model_providers.${PROXY_PROVIDER}]/,/^wire_api/d' "\${CODEX_HOME:-$HOME/.codex}/config.toml" || true`

/**
 * How often the config defines the provider of codex-action. The action adds it as text, so a config can have it twice,
 * and then does not parse.
 */
export function timesProxyIsDefined(configText: string): number {
  return configText.split(`[model_providers.${PROXY_PROVIDER}]`).length - 1
}

/** Each run records its proxy in a file that is named after the run's id. A later attempt has the same id. */
export function hasProxyFromEarlierRun(home: string, jobStartedAtMs: number): boolean {
  return readableNamesIn(home)
    .filter((name) => /^\d+\.json$/.test(name))
    .some((name) => name !== proxyInfoFile() || modifiedAt(path.join(home, name)) < jobStartedAtMs)
}
