import { isTable, type TomlTable } from '../platform/toml.ts'

const PROXY_PROVIDER = 'codex-action-responses-proxy'

/** The file in which openai/codex-action records this run's proxy, for a later use in the job. */
export function proxyInfoFile(): string {
  return `${process.env.GITHUB_RUN_ID}.json`
}

/** An earlier run's proxy is gone, and codex-action adds these keys as text, which would define them twice. */
export function forgetProxy(config: TomlTable): void {
  if (config.model_provider === PROXY_PROVIDER) delete config.model_provider
  if (isTable(config.model_providers)) delete config.model_providers[PROXY_PROVIDER]
}
