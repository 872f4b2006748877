import { isTable, valueAt } from '../platform/toml.ts'

export interface Login {
  /** Who is logged in with ChatGPT. Undefined for an API key, which never rotates. */
  account: string | undefined
  refreshToken: string | undefined
}

/** Undefined if the text is not a JSON object. The parser's own error would quote the text. */
export function parseJsonObject(text: string | undefined): object | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '')
    return isTable(value) ? value : undefined
  } catch {
    return undefined
  }
}

export function parseLogin(text: string | undefined): Login {
  const login = parseJsonObject(text)
  const token = (name: string): string | undefined => {
    const value = valueAt(login, 'tokens', name)
    return typeof value === 'string' ? value : undefined
  }
  const claims = parseJsonObject(Buffer.from(token('id_token')?.split('.')[1] ?? '', 'base64url').toString())
  const chatGpt = valueAt(claims, 'https://api.openai.com/auth')
  // Members of one workspace share its account id.
  const identity = [
    token('account_id') ?? valueAt(chatGpt, 'chatgpt_account_id'),
    valueAt(chatGpt, 'chatgpt_user_id') ?? valueAt(claims, 'sub') ?? valueAt(claims, 'email'),
  ]
  return {
    account: identity.some((part) => part !== undefined) ? JSON.stringify(identity) : undefined,
    refreshToken: token('refresh_token'),
  }
}
