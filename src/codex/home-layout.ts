import os from 'node:os'
import path from 'node:path'
import { modifiedAt, namesIn, readableNamesIn } from '../platform/files.ts'

export const HOME_VARIABLE = 'CODEX_HOME'
export const CONFIG_FILE = 'config.toml'
export const HOOKS_FILE = 'hooks.json'
export const LOGIN_FILE = 'auth.json'
/** The files that hold logins. `.credentials.json` has the OAuth logins to MCP servers. */
export const LOGIN_FILES = [LOGIN_FILE, '.credentials.json']
export const ENV_FILE = '.env'

/** The guard adds this suffix to a file of the home that it moves aside, and takes it off when the job ends. */
export const DISPLACED = '.before-guard'

export const SESSIONS = 'sessions'
/** Every session makes this file, and no clean-up step has a reason to name it. */
export const INSTALLATION_ID = 'installation_id'
export const USUAL_NAME = '.codex'
/** Where Codex's own installer unpacks the program. */
export const PACKAGES = 'packages'

/** Codex unpacks its own skills here, unless it finds those of its version. */
export const BUILT_IN_SKILLS = path.join('skills', '.system')

const SECRET_ENTRY = /^(auth\.json.*|\.credentials\.json.*|\.env|secrets|\.sandbox-secrets|shell_snapshots)$/
const STATE_ENTRY =
  /^(memories(_v\d+)?(\.lock.*|\.before-guard)?|.*\.sqlite(-.*)?|sqlite|(archived_)?sessions|history\.jsonl|session_index\.jsonl|logs?|.*\.log|(.+\.\d+\.)?tmp|shell_snapshots|thread-writer-locks)$/
const SETUP_ENTRY = /^(.*\.toml|AGENTS.*\.md|hooks\.json|\.env|agents|hooks|prompts|rules|skills)$/

/** Credentials, and shell snapshots, which hold the whole environment. */
export function isSecretEntry(name: string): boolean {
  return SECRET_ENTRY.test(name)
}

/** History, databases, memories and logs: what Codex accumulates in a home. */
export function isStateEntry(name: string): boolean {
  return STATE_ENTRY.test(name)
}

/** What users write, and Codex only reads. A home also holds caches, which any Codex may rewrite. */
export function isSetupEntry(name: string): boolean {
  return SETUP_ENTRY.test(name) || LOGIN_FILES.includes(name)
}

/** Whether the folder holds nothing but what a dying Codex makes again after its home was removed. */
export function isAsGoodAsEmpty(folder: string): boolean {
  return namesIn(folder).every(
    (name) =>
      ['thread-writer-locks', 'shell_snapshots'].includes(name) ||
      (name === 'tmp' && namesIn(path.join(folder, name)).join() === 'arg0'),
  )
}

/** config.toml, and the files that `--profile` selects. */
export function isConfigFile(name: string): boolean {
  return name === CONFIG_FILE || name.endsWith(`.${CONFIG_FILE}`)
}

export function homeOfUser(userHome: string): string {
  return path.join(userHome, USUAL_NAME)
}

export function defaultHome(): string {
  return homeOfUser(os.homedir())
}

/** The home that Codex would use in this step. */
export function currentHome(): string {
  return path.resolve(process.env[HOME_VARIABLE] || defaultHome())
}

/**
 * The folders in which Codex's installer may have put a link to the program. CODEX_INSTALL_DIR may have been set for
 * the installing step only, but that folder is then on PATH.
 */
export function installerLinkFolders(): string[] {
  const { CODEX_INSTALL_DIR = '', PATH = '' } = process.env
  return [path.join(os.homedir(), '.local', 'bin'), CODEX_INSTALL_DIR, ...PATH.split(path.delimiter)].filter(
    Boolean,
  )
}

/** Whether Codex itself wrote transcripts in this home. A step that restores some brings no installation id. */
export function hasOwnTranscripts(home: string): boolean {
  const names = namesIn(home)
  return names.includes(SESSIONS) && names.includes(INSTALLATION_ID)
}

/** When a Codex last wrote to the databases in this folder; 0 if never. */
export function lastUsedAt(folder: string): number {
  const databases = readableNamesIn(folder).filter((name) => /\.sqlite(-wal)?$/.test(name))
  return Math.max(0, ...databases.map((name) => modifiedAt(path.join(folder, name))))
}

/**
 * Whether the home has files that only a session makes, and `codex --version` or `codex login` do not. In a copy the
 * installation id counts only if it cannot have come from the `original`.
 */
export function showsCodexRan(home: string, original?: string): boolean {
  const hasOwnId = !original || !readableNamesIn(original).includes(INSTALLATION_ID)
  return namesIn(home).some(
    (name) => /^(sessions|.*\.sqlite)$/.test(name) || (name === INSTALLATION_ID && hasOwnId),
  )
}

/** The config file of a repository. If Codex trusts the repository, this file overrides the config in the home. */
export function projectConfigFile(project: string): string {
  return path.join(homeOfUser(project), CONFIG_FILE)
}
