import os from 'node:os'
import path from 'node:path'
import { namesIn } from '../platform/files.ts'

export const HOME_VARIABLE = 'CODEX_HOME'
export const CONFIG_FILE = 'config.toml'
export const HOOKS_FILE = 'hooks.json'
export const LOGIN_FILE = 'auth.json'
/** The second holds OAuth logins to MCP servers. */
export const LOGIN_FILES = [LOGIN_FILE, '.credentials.json']
export const ENV_FILE = '.env'

/** Credentials, and shell snapshots, which hold the whole environment. */
export const SECRET_ENTRIES = [...LOGIN_FILES, ENV_FILE, 'secrets', 'shell_snapshots']

/** What a user sets up, besides config files and logins. */
export const SETUP_ENTRIES = [
  'AGENTS.md',
  'AGENTS.override.md',
  'agents',
  'hooks',
  'managed_config.toml',
  'plugins',
  'prompts',
  'rules',
  'skills',
]

/** Codex unpacks its own skills here at every start. */
export const BUILT_IN_SKILLS = path.join('skills', '.system')

const STATE_ENTRY =
  /^(memories.*|.*\.sqlite.*|(archived_)?sessions|history\.jsonl|session_index\.jsonl|log|tmp)$/

/** History, databases and memories: what Codex accumulates in a home. */
export function isStateEntry(name: string): boolean {
  return STATE_ENTRY.test(name)
}

/** config.toml, and the files that `--profile` selects. */
export function isConfigFile(name: string): boolean {
  return name === CONFIG_FILE || name.endsWith(`.${CONFIG_FILE}`)
}

export function homeOfUser(userHome: string): string {
  return path.join(userHome, '.codex')
}

export function defaultHome(): string {
  return homeOfUser(os.homedir())
}

/** The home that Codex would use in this step. */
export function currentHome(): string {
  return path.resolve(process.env[HOME_VARIABLE] || defaultHome())
}

export function hasTranscripts(home: string): boolean {
  return namesIn(home).includes('sessions')
}

/** `codex --version` and `codex login` leave none of these. */
export function showsCodexRan(home: string): boolean {
  return namesIn(home).some((name) => /^(installation_id|sessions|.*\.sqlite)$/.test(name))
}

/** A trusted repository's own config, which beats the home's. */
export function projectConfigFile(project: string): string {
  return path.join(homeOfUser(project), CONFIG_FILE)
}
