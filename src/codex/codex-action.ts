import { withValue, type TomlTable } from '../platform/toml.ts'

export const PROXY_PROVIDER = 'codex-action-responses-proxy'

/** The file in which openai/codex-action records this run's proxy, for a later use in the job. */
export function proxyInfoFile(): string {
  return `${process.env.GITHUB_RUN_ID}.json`
}

/** Takes out the provider of an earlier run. codex-action adds its keys as text, which would define them twice. */
export function withoutProxy(config: TomlTable): TomlTable {
  const rest = withValue(config, ['model_providers', PROXY_PROVIDER], undefined)
  return rest.model_provider === PROXY_PROVIDER ? withValue(rest, ['model_provider'], undefined) : rest
}
