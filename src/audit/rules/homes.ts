import { STORE_FOLDERS } from '../../codex/stores.ts'
import { finding, type Finding } from '../../findings.ts'
import { asCode, shorten } from '../../platform/text.ts'
import type { Expectations } from '../expectations.ts'
import type { Snapshot } from '../snapshot.ts'

const USE_INPUT = 'Put those settings in the `config` input, or write them before the guard step.'

export function homeChanged({ home, changes, wiped }: Snapshot, { guard }: Expectations): Finding[] {
  if (!changes) return []
  const { formerHome, notCopied, unusedHomes, brokenConfig, lostSettings } = changes
  const found: Finding[] = []
  if (notCopied.length > 0) {
    found.push(
      finding(
        'home-changed',
        `${shorten(notCopied.join(', '), 500)} changed in ${formerHome} after the guard had copied that home, so Codex did not see the change.`,
        `Move the guard below that step, or have it write to \`$CODEX_HOME\`. To guard that home itself, set ${asCode(`codex-home: ${formerHome}`)}.`,
      ),
    )
  }
  for (const folder of unusedHomes) {
    const message = `A step put a config or a login in ${folder}, but Codex used ${home}, which the guard had made its home by then.`
    found.push(
      finding(
        'home-changed',
        message,
        "Move the guard below that step, and give it that step's home as `codex-home`.",
      ),
    )
  }
  if (brokenConfig) {
    const cause = guard?.editedConfig
      ? ' If the step appended to it: TOML allows each table and key only once, and the guard had set keys in [features], [memories] or [hooks].'
      : ''
    found.push(
      finding(
        'home-changed',
        `A step broke a config file, and Codex cannot start with it. ${brokenConfig}${cause}`,
        USE_INPUT,
      ),
    )
  }
  if (lostSettings.length > 0 && !wiped) {
    const message = `A step replaced or edited the config in ${home}, and undid what the guard had set: ${lostSettings.join(', ')}.`
    found.push(finding('home-changed', message, USE_INPUT))
  }
  return found
}

export function leftBehind({ home, changes, folders }: Snapshot, { memories }: Expectations): Finding[] {
  const found: Finding[] = []
  if (changes && changes.leftBehind.length > 0) {
    const { formerHome, leftBehind: names } = changes
    found.push(
      finding(
        'left-behind',
        `The job put ${names.map((name) => `${name}/`).join(' and ')} in ${formerHome}, but Codex ran in a copy of that home, which starts with no memories or sessions.`,
        `Set ${asCode(`codex-home: ${formerHome}`)} to guard that home itself, or give the memories' folder as \`memories-from\`.`,
      ),
    )
  }
  const unused = folders.filter(({ store, origin }) => origin === 'step' && store !== memories)
  for (const { store } of memories ? unused : []) {
    const message = `The job put ${STORE_FOLDERS[store]}/ in ${home}, but the policy is memories: ${memories}, so Codex did not use it.`
    found.push(finding('left-behind', message, `Set \`memories: ${store}\`.`))
  }
  return found
}
