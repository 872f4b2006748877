import path from 'node:path'
import { readSmallText } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { readToml } from '../platform/toml.ts'
import { credentialVariables } from '../codex/config-keys.ts'
import { ENV_FILE, isConfigFile } from '../codex/home-layout.ts'
import { OTHER_LOGIN_SECRETS } from '../codex/login.ts'

// Each function returns parsed values in which a credential has a name that says so.

export function loginValues(text: string | undefined): unknown {
  const login = parseJsonObject(text)
  return [login, OTHER_LOGIN_SECRETS.map((name) => ({ token: login?.[name] }))]
}

/** The values in a home's .env or in one of its config files. Any other file has none. */
export function settingValues(file: string): unknown {
  const name = path.basename(file)
  if (name === ENV_FILE) return process.getBuiltinModule('node:util').parseEnv(readSmallText(file) ?? '')
  if (!isConfigFile(name)) return undefined
  const config = readToml(file)
  return [config, credentialVariables(config).map((variable) => ({ token: process.env[variable] }))]
}
