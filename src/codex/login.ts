import { parseJsonObject } from '../platform/json.ts'
import { valueAt } from '../platform/toml.ts'
import { LOGIN_FILE } from './home-layout.ts'

/** The part of a login file that rotates, and whose it is. */
export interface Login {
  account: string
  refreshToken: string
  /** When Codex got the token; NaN if the file does not say. */
  refreshedAtMs: number
}

/** Credentials in a login whose names do not say so. */
export const OTHER_LOGIN_SECRETS = ['agent_identity']

/** Undefined if nothing in the file rotates, as with an API key. */
export function parseLogin(name: string, text: string | undefined): Login | undefined {
  const content = parseJsonObject(text)
  return content && (name === LOGIN_FILE ? parseChatGptLogin(content) : parseMcpLogins(content))
}

function parseChatGptLogin(login: object): Login | undefined {
  const token = (name: string): string => {
    const value = valueAt(login, 'tokens', name)
    return typeof value === 'string' ? value : ''
  }
  const claims = parseJsonObject(Buffer.from(token('id_token').split('.')[1] ?? '', 'base64url').toString())
  const chatGpt = valueAt(claims, 'https://api.openai.com/auth')
  // Members of one workspace share its account id.
  const account = JSON.stringify([
    token('account_id') || valueAt(chatGpt, 'chatgpt_account_id'),
    valueAt(chatGpt, 'chatgpt_user_id') ?? valueAt(claims, 'sub') ?? valueAt(claims, 'email'),
  ])
  const refreshedAtMs = Date.parse(valueAt(login, 'last_refresh') as string)
  return token('refresh_token') ? { account, refreshToken: token('refresh_token'), refreshedAtMs } : undefined
}

function parseMcpLogins(logins: object): Login | undefined {
  const tokens = Object.keys(logins)
    .sort()
    .map((server) => [server, valueAt(logins, server, 'refresh_token')])
  if (!tokens.some(([, token]) => token)) return undefined
  return { account: 'MCP servers', refreshToken: JSON.stringify(tokens), refreshedAtMs: NaN }
}

/** What a login file becomes when a later one reaches it. The MCP servers' keeps those that the later one lacks. */
export function updatedLogin(name: string, earlier: string, later: string): string {
  return name === LOGIN_FILE
    ? later
    : JSON.stringify({ ...parseJsonObject(earlier), ...parseJsonObject(later) })
}
