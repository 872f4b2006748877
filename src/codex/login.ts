import { parseJsonObject, type JsonObject } from '../platform/json.ts'
import { lookUp } from '../platform/nested.ts'
import { LOGIN_FILE } from './home-layout.ts'

/** The part of a login file that rotates, and the account that it belongs to. */
export interface Login {
  account: string
  refreshToken: string
  /** When Codex got the token; NaN if the file does not say. */
  refreshedAtMs: number
}

/** The fields of a login file that hold a credential, although their names do not say so. */
export const OTHER_LOGIN_SECRETS = ['agent_identity']

/** Undefined if nothing in the file rotates, as with an API key. */
export function parseLogin(name: string, text: string | undefined): Login | undefined {
  const content = parseJsonObject(text)
  return content && (name === LOGIN_FILE ? parseChatGptLogin(content) : parseMcpLogins(content))
}

function parseChatGptLogin(login: JsonObject): Login | undefined {
  const token = (name: string): string => {
    const value = lookUp(login, 'tokens', name)
    return typeof value === 'string' ? value : ''
  }
  const claims = parseJsonObject(Buffer.from(token('id_token').split('.')[1] ?? '', 'base64url').toString())
  const chatGpt = lookUp(claims, 'https://api.openai.com/auth')
  // Members of one workspace share its account id.
  const account = JSON.stringify([
    token('account_id') || lookUp(chatGpt, 'chatgpt_account_id'),
    lookUp(chatGpt, 'chatgpt_user_id') ?? lookUp(claims, 'sub') ?? lookUp(claims, 'email'),
  ])
  const refreshedAtMs = Date.parse(lookUp(login, 'last_refresh') as string)
  return token('refresh_token') ? { account, refreshToken: token('refresh_token'), refreshedAtMs } : undefined
}

function parseMcpLogins(logins: JsonObject): Login | undefined {
  const tokens = Object.keys(logins)
    .sort()
    .map((server) => [server, lookUp(logins, server, 'refresh_token')])
  if (!tokens.some(([, token]) => token)) return undefined
  return { account: 'MCP servers', refreshToken: JSON.stringify(tokens), refreshedAtMs: NaN }
}

/** What a login file becomes when a later one reaches it. MCP servers that the later file lacks keep their logins. */
export function updatedLogin(name: string, earlier: string, later: string): string {
  return name === LOGIN_FILE
    ? later
    : JSON.stringify({ ...parseJsonObject(earlier), ...parseJsonObject(later) })
}
