// The `codex-args` input of openai/codex-action v1.12.

const REFUSED_FLAG =
  /^(-p|--(dangerously-bypass-hook-trust|approve-for-me|not-so-yolo|add-dir|oss|local-provider|ignore-user-config|ignore-rules|profile|disable)(=|$))/
const SANDBOX_BYPASSES = ['--dangerously-bypass-approvals-and-sandbox', '--yolo', '--full-auto']
/** The real list is longer. These are the tables and keys that bear on the guard. */
const REFUSED_SETTING =
  /^(features|hooks|model_providers?|openai_base_url|otel|profiles?|projects|sandbox_\w+|shell_environment_policy|mcp_servers|notify)\s*[.=]/
const ALLOWED_FEATURE = 'use_legacy_landlock'

/** Takes a JSON array, or words that may be in quotes. */
export function splitArguments(text: string): string[] {
  if (text.startsWith('[')) return JSON.parse(text) as string[]
  const words = text.match(/(?:[^\s'"]|'[^']*'|"[^"]*")+/g) ?? []
  return words.map((word) => word.replace(/^(['"])(.*)\1$/s, '$2'))
}

/** The first argument that every strategy but `unsafe` refuses. */
export function refusedArgument(args: string[], sandbox: string): string | undefined {
  const withValues = args.map((arg, index) =>
    ['-c', '--config', '--enable'].includes(arg) ? `${arg}=${args[index + 1]}` : arg,
  )
  return withValues.find((arg) => {
    if (arg.includes(ALLOWED_FEATURE)) return false
    if (SANDBOX_BYPASSES.includes(arg)) return sandbox === 'read-only'
    const setting = /^(?:-c=?|--config=)(.*)/s.exec(arg)?.[1] ?? ''
    return arg.startsWith('--enable=') || REFUSED_FLAG.test(arg) || REFUSED_SETTING.test(setting)
  })
}
