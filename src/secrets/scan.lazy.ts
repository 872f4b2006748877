import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import path from 'node:path'
import { isExample, isPlaceholder } from './placeholder.ts'

export interface Hit {
  name: string
  /** The name itself is the secret, and must not be shown. */
  inName: boolean
  kind: string
}

// The preset's one filter obeys `secretlint-disable` comments, which the agent could write.
const SCANNERS = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }))

/** Looks for credentials in files and their names. */
export async function scanFiles(files: Map<string, Buffer>, knownSecrets: string[]): Promise<Hit[]> {
  // It would keep marks for every rule and file.
  secretLintProfiler.setEnabled(false)
  const credentials = knownSecrets.filter((secret) => !isPlaceholder(secret))
  const hits: Hit[] = []
  for (const [name, content] of files) {
    const kindInName = await findSecret('name', name, credentials)
    const kind = kindInName ?? (await findSecret(name, content.toString(), credentials))
    if (kind) hits.push({ name, inName: !!kindInName, kind })
  }
  return hits
}

async function findSecret(
  filePath: string,
  content: string,
  credentials: string[],
): Promise<string | undefined> {
  if (credentials.some((secret) => content.includes(secret))) return "one of this job's credentials"
  const { messages } = await lintSource({
    source: { filePath, content, ext: path.extname(filePath), contentType: 'text' },
    options: { config: { rules: SCANNERS }, noPhysicFilePath: true },
  })
  // A message's first datum is what its rule matched. The rules for key files give the file's name instead.
  const real = messages.find(
    ({ data = {} }) => 'FILE_NAME' in data || !isExample(String(Object.values(data)[0])),
  )
  return real?.ruleId.replace('@secretlint/secretlint-rule-', 'matches the secretlint rule ')
}
