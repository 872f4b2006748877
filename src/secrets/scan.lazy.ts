import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import path from 'node:path'
import { isExample, isPlaceholder } from './placeholder.ts'

export interface Scanned {
  name: string
  content: Buffer
}

export interface Hit<T> {
  file: T
  /** The name itself is the secret, and must not be shown. */
  inName: boolean
  kind: string
}

// The preset's one filter obeys `secretlint-disable` comments, which the agent could write.
const SCANNERS = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }))

/** Credentials that the preset has no rule for, or only for some schemes. */
const SHAPES = {
  'a password in a URL': /:\/\/[^\s:/@]{0,200}:[^\s/@]{1,500}@(?=[\w[])/g,
  'a Google API key': /\bAIza[\w-]{35}/g,
  'a Google access token': /\bya29\.[\w-]{30,}/g,
  'an AWS access key id': /\b(AKIA|ASIA)[A-Z\d]{16}\b/g,
  'an Azure storage key': /(?<=\b(Account|SharedAccess)Key=)[\w+/]{40,}/g,
  'a JSON web token': /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g,
}
const GROUP_SIZE = 100

/** Looks for credentials in files and their names. */
export async function scanFiles<T extends Scanned>(files: T[], knownSecrets: string[]): Promise<Hit<T>[]> {
  // It would keep marks for every rule and file.
  secretLintProfiler.setEnabled(false)
  const credentials = knownSecrets.filter((secret) => !isPlaceholder(secret))
  // Setting up the rules costs more than a note's scan, so notes are first tried many at once. Other kinds of file have rules of their own.
  const isMarkdown = ({ name }: T): boolean => name.endsWith('.md')
  const [markdown, suspects] = [files.filter(isMarkdown), files.filter((file) => !isMarkdown(file))]
  while (markdown.length > 0) {
    const group = markdown.splice(0, GROUP_SIZE)
    const text = group.map(({ name, content }) => `${name}\n\n${content.toString()}`).join('\n\n')
    if ((await matchesIn('notes.md', text, credentials)).length > 0) suspects.push(...group)
  }

  const hits: Hit<T>[] = []
  const firstReal = async (name: string, text: string): Promise<string | undefined> =>
    (await matchesIn(name, text, credentials)).find(({ match }) => match === undefined || !isExample(match))
      ?.kind
  for (const file of suspects) {
    const kindInName = await firstReal('name', file.name)
    const kind = kindInName ?? (await firstReal(file.name, file.content.toString()))
    if (kind) hits.push({ file, inName: !!kindInName, kind })
  }
  return hits
}

/** A result with no `match` cannot be an example. */
async function matchesIn(
  filePath: string,
  content: string,
  credentials: string[],
): Promise<{ kind: string; match?: string }[]> {
  if (credentials.some((secret) => content.includes(secret)))
    return [{ kind: "one of this job's credentials" }]
  const { messages } = await lintSource({
    source: { filePath, content, ext: path.extname(filePath), contentType: 'text' },
    options: { config: { rules: SCANNERS }, noPhysicFilePath: true },
  })
  return [
    // A message's first datum is what its rule matched. The rules for key files give the file's name instead.
    ...messages.map(({ ruleId, data = {} }) => ({
      kind: ruleId.replace('@secretlint/secretlint-rule-', 'matches the secretlint rule '),
      match: 'FILE_NAME' in data ? undefined : String(Object.values(data)[0]),
    })),
    ...Object.entries(SHAPES).flatMap(([kind, shape]) =>
      (content.match(shape) ?? []).map((match) => ({ kind, match })),
    ),
  ]
}
