// Where a config can hold a credential. A wrong "yes" only moves a file, so these rules say yes when in doubt.
import { isTable, type TomlValue } from '../platform/toml.ts'
import { VARIABLE_NAMES_TABLE } from './config-keys.ts'

const SECRET_WORD = /token|secret|passw|credential|auth|key|cookie|_pat\b/i
/** These keys have such a word in their name, but their values are keywords, hashes or names of variables. */
const HARMLESS_KEYS = [
  VARIABLE_NAMES_TABLE,
  'env_key',
  'env_key_instructions',
  'env_vars',
  'bearer_token_env_var',
  'cli_auth_credentials_store',
  'mcp_oauth_credentials_store',
  'preferred_auth_method',
  'trusted_hash',
]
/** The user names the keys of these tables, so a name says nothing about its value. */
const FREE_FORM_TABLES = ['env', 'set', 'headers', 'http_headers', 'query_params']
const COMMAND_KEYS = ['command', 'args', 'notify']
const URL_WITH_LOGIN_OR_QUERY = /:\/\/(?:[^\s/]{1,500}@|\S{1,2000}\?)/
/** A long run of letters and digits. Dashes count only in a UUID, because the names of models are full of them. */
const RANDOM_TEXT = /\w{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi

/** Whether a config, or the part of it at `keys`, may hold a credential. */
export function mayHoldSecret(value: TomlValue | undefined, keys: string[] = []): boolean {
  if (Array.isArray(value)) return value.some((item) => mayHoldSecret(item, keys))
  if (isTable(value)) return Object.entries(value).some(([key, item]) => mayHoldSecret(item, [...keys, key]))
  if (typeof value !== 'string' || keys.some((key) => HARMLESS_KEYS.includes(key))) return false
  const key = keys.at(-1) ?? ''
  return (
    SECRET_WORD.test(key) ||
    FREE_FORM_TABLES.includes(keys.at(-2) ?? '') ||
    (COMMAND_KEYS.includes(key) && SECRET_WORD.test(value)) ||
    URL_WITH_LOGIN_OR_QUERY.test(value) ||
    (value.match(RANDOM_TEXT) ?? []).some((run) => /[\dA-Z]/.test(run))
  )
}
