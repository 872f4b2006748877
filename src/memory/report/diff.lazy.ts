import { structuredPatch } from 'diff'

/** Comparing two long and unrelated texts takes quadratic time. */
const MAX_CHANGED_LINES = 2000

/** The lines of a unified diff, without its header. */
export function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 1,
    maxEditLength: MAX_CHANGED_LINES,
  })
  if (!patch) return [`More than ${MAX_CHANGED_LINES} lines changed.`]
  return patch.hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? ['…'] : []),
    ...lines.filter((line) => !line.startsWith('\\')),
  ])
}
