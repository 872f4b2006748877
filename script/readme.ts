// Writes the README's input reference from action.yml. With --check, fails instead if it is out of date.
import fs from 'node:fs'
import path from 'node:path'
import { format, resolveConfig } from 'prettier'
import { parse } from 'yaml'
import { readArguments } from './usage.ts'

type Fields = Record<string, { description: string; default?: string }>

/** The inputs of action.yml stand in groups. Each group's heading is listed by its first input. */
const HEADINGS: Record<string, string> = {
  memories: 'The guard',
  consolidation: 'The hidden agent, with memories on',
  'codex-home': 'The home',
  'memories-from': 'Keeping notes between runs (optional)',
}

const { flags } = readArguments('npm run readme [-- --check]', { flags: ['check'] })
const root = path.dirname(import.meta.dirname)
const file = path.join(root, 'README.md')
const { inputs, outputs } = parse(fs.readFileSync(path.join(root, 'action.yml'), 'utf8')) as Record<
  string,
  Fields
>

const shownDefault = (value?: string): string =>
  value?.includes('${{') ? '`WORKFLOW/JOB/MATRIX`' : value ? `\`${value}\`` : ''
const inputRows = Object.entries(inputs ?? {}).flatMap(([name, input]) => {
  const heading = HEADINGS[name]
  const row = `| \`${name}\` | ${shownDefault(input.default)} | ${input.description} |`
  return heading ? ['', `### ${heading}`, '', '| Input | Default | Meaning |', '|---|---|---|', row] : row
})
const reference = [
  ...inputRows,
  '',
  '### Outputs',
  '',
  '| Output | Meaning |',
  '|---|---|',
  ...Object.entries(outputs ?? {}).map(([name, output]) => `| \`${name}\` | ${output.description} |`),
].join('\n')

const current = fs.readFileSync(file, 'utf8')
const section = /(?<=<!-- generated from action\.yml -->)[^]*(?=<!-- end -->)/
if (!section.test(current)) throw new Error('README.md has lost the markers around its input reference.')
const text = current.replace(section, () => `\n\n${reference}\n\n`)
const updated = await format(text, { ...(await resolveConfig(file)), filepath: file })
if (!flags.has('check')) fs.writeFileSync(file, updated)
else if (updated !== current) throw new Error('README.md does not match action.yml. Run: npm run readme')
