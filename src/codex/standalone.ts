import path from 'node:path'
import { expandTilde } from '../platform/files.ts'
import { emptyTable, entriesAt, mergeTables, valueAt, withValue, type TomlTable } from '../platform/toml.ts'
import { credentialVariables, VARIABLE_NAMES_TABLE } from './config-keys.ts'
import { mapPaths } from './config-paths.ts'

// Codex has no command that consolidates. This session starts the hidden agent, and a hook drops its prompt.

/** The hidden agent inherits a session's full access. Under read-only it can write its store, and nothing else. */
export const STANDALONE_ARGUMENTS = [
  'exec',
  '--skip-git-repo-check',
  '--sandbox',
  'read-only',
  'Consolidate.',
]

/**
 * The keys that the session takes from the guarded home: how to reach the model, and what the user said about
 * telemetry, memories and the environment of commands.
 */
const CARRIED_KEYS = [
  ...['model', 'model_provider', 'model_providers', 'model_catalog_json', 'oss_provider', 'openai_base_url'],
  ...['chatgpt_base_url', 'forced_login_method', 'forced_chatgpt_workspace_id'],
  ...['analytics', 'feedback', 'otel', 'features', 'memories', 'shell_environment_policy'],
]

const OVERRIDES: TomlTable = {
  sqlite_home: '.',
  // Otherwise the agent's commands can read the API key, and every other token of the step.
  shell_environment_policy: { ignore_default_excludes: false },
  // Plugins and apps bring hooks and MCP servers of their own. A shell snapshot holds the whole environment.
  features: { plugins: false, apps: false, shell_snapshot: false },
  // Without a sandbox, Windows refuses the agent's commands. This one needs no set-up.
  windows: { sandbox: 'unelevated' },
}

/** The config for the session that only consolidates, made from the config of `home`. */
export function standaloneConfig(config: TomlTable, home: string): TomlTable {
  const carried = CARRIED_KEYS.reduce(
    (next, key) => withValue(next, [key], valueAt(config, key)),
    emptyTable(),
  )
  return mergeTables(
    mapPaths(carried, (file) => path.resolve(home, expandTilde(file))),
    OVERRIDES,
  )
}

const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY']
const CONNECTION_VARIABLES = [
  ...['CODEX_API_KEY', 'CODEX_CA_CERTIFICATE', 'SSL_CERT_FILE'],
  ...PROXY_VARIABLES.flatMap((name) => [name, name.toLowerCase()]),
]

/** The environment variables that Codex needs to reach the model under this config. */
export function variablesToReachModel(config: TomlTable): string[] {
  const headers = entriesAt(config, 'model_providers')
    .flatMap(([, provider]) => entriesAt(provider, VARIABLE_NAMES_TABLE))
    .map(([, name]) => name)
    .filter((name) => typeof name === 'string')
  return [...CONNECTION_VARIABLES, ...credentialVariables(config), ...headers]
}
