import { STORE_FOLDERS } from '../../../codex/stores.ts'
import { finding, type Finding } from '../../findings.ts'
import { asCode, shorten } from '../../../platform/text.ts'
import type { Expectations } from '../expectations.ts'
import type { Snapshot } from '../snapshot.ts'

const USE_INPUT = 'Move the guard below that step, or put those settings in the `config` input.'
const APPENDED =
  ' If the step appended to it: TOML allows each table and key only once, and the guard had set keys in [features], [memories] or [hooks].'

export function homeChanged({ home, changes, wiped }: Snapshot, { guard }: Expectations): Finding[] {
  if (!changes) return []
  const { original, unusedHomes, brokenConfig, lostSettings, strayLock } = changes
  const found: Finding[] = []
  const add = (message: string, fix: string): unknown => found.push(finding('home-changed', message, fix))
  if (original?.changed.length)
    add(
      `${shorten(original.changed.join(', '), 500)} changed in ${original.home} after the guard had copied that home, so Codex did not see the change.`,
      `Move the guard below that step, or have it write to \`$CODEX_HOME\`. To guard that home itself, set ${asCode(`codex-home: ${original.home}`)}.`,
    )
  for (const folder of unusedHomes)
    add(
      `A step put a home at ${folder}, but Codex used ${home}, which the guard had made its home by then.`,
      "Move the guard below that step, and give it that step's home as `codex-home`.",
    )
  if (brokenConfig)
    add(
      `A step broke a config file, and Codex cannot start with it. ${brokenConfig}${guard?.editedConfig ? APPENDED : ''}`,
      USE_INPUT,
    )
  if (lostSettings.length > 0 && !wiped)
    add(
      `A step replaced, restored or edited the config in ${home}, and undid what the guard had set: ${lostSettings.join(', ')}.`,
      USE_INPUT,
    )
  if (strayLock)
    add(
      `${STORE_FOLDERS[strayLock]}.lock in ${home} is a folder, which locks the hidden agent out, so nothing was consolidated. A step made it, or restored it from a run in which the guard had.`,
      'Move the guard below the step that restores the home, or remove that folder.',
    )
  return found
}

export function leftBehind({ home, changes, folders }: Snapshot, { memories }: Expectations): Finding[] {
  const { home: original, leftBehind: names = [] } = changes?.original ?? {}
  const inOriginal = finding(
    'left-behind',
    `This job's ${names.map((name) => `${name}/`).join(' and ')} stayed in ${original}. After the guard step, Codex has a copy of that home, which starts with no memories and no sessions to resume.`,
    `Set ${asCode(`codex-home: ${original}`)} to guard that home itself. Memories can also be given as \`memories-from\`.`,
  )
  const unused = folders
    .filter(
      ({ store, origin, inPrompt, isEmpty }) =>
        memories && store !== memories && origin === 'step' && !isEmpty && !inPrompt,
    )
    .map(({ store }) =>
      finding(
        'left-behind',
        `A step put ${STORE_FOLDERS[store]}/ in ${home}, but the policy is memories: ${memories}, so Codex was not given it.`,
        `Set \`memories: ${store}\`.`,
      ),
    )
  return names.length > 0 ? [inOriginal, ...unused] : unused
}
