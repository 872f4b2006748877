import type { Reply } from './calls.ts'

export interface Failure {
  kind: 'taken' | 'rate-limit' | 'bad-archive' | 'refused'
  message: string
  /** An upload got as far as reserving its key, which cannot be used again. */
  keySpent: boolean
  retryAfterMs: number
}

/** Why a call to @actions/cache failed; undefined if it worked or simply found nothing. */
export function failureIn({ key, log, response }: Reply): Failure | undefined {
  const last = (pattern: RegExp): string | undefined =>
    log.flatMap((message) => pattern.exec(message)?.[1] ?? []).at(-1)
  const mode = last(/^Cache (?:restore|save) skipped: the effective (.*)\./)
  // Whatever kept it from reserving a key, the library blames another job. It words that in one way for version 2 of
  // the service, and in another for version 1.
  const unreserved =
    last(/^::debug::Failed to reserve cache: (?:\w*Error: )?(.*)/) ??
    last(/^Failed to save: Unable to reserve .*? More details: (.*)/)
  // With version 1 of the service, the library returns an id even if the upload then failed.
  const problem = last(key ? /^::(?:warning|error)::(Failed to save: .*)/ : /^::(?:warning|error)::(.*)/)
  // The library needs options that only GNU tar and BSD tar have. Another tar fails although the entry is sound.
  const isWrongTar =
    problem &&
    log.some((message) =>
      /BusyBox v|tar: (unrecognized|invalid) option|Unable to locate executable file: tar/.test(message),
    )
  const cause = mode
    ? `the job's ${mode}`
    : isWrongTar
      ? 'the cache needs GNU tar, and the tar on PATH is BusyBox\'s, another or missing. On Alpine, run "apk add tar"'
      : (unreserved ?? problem)
  if (cause === undefined) return undefined

  const status = response?.status ?? 0
  return {
    kind: kindOf(cause, status, unreserved !== undefined),
    message: describeCause(cause, status),
    keySpent: !isWrongTar && !!last(/^::debug::(Attempting to upload cache|Saving Cache)/),
    retryAfterMs: 1000 * (Number(response?.retryAfter) || 0),
  }
}

const TAR_FAILED = /^Failed to restore: .* failed with exit code/

function kindOf(cause: string, status: number, reserving: boolean): Failure['kind'] {
  if (status === 429) return 'rate-limit'
  if (reserving && (status === 409 || /already exists|^Response was not ok/i.test(cause))) return 'taken'
  return TAR_FAILED.test(cause) && (status < 400 || status === 404) ? 'bad-archive' : 'refused'
}

/** The cause for a message, without the escapes of the library and its layers of "Failed to". */
function describeCause(cause: string, status: number): string {
  const detail = cause
    .replace(/%(0A|0D|25)/g, decodeURIComponent)
    .replace(/^(Failed to \w+: )+(.*?Failed request: \(\d+\) ?)?/, '')
  if (status < 400) return detail
  return `the cache service answered ${status}${detail && !TAR_FAILED.test(cause) ? ` (${detail})` : ''}`
}
