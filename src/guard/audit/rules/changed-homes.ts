import { DELETE_PROXY_COMMAND } from '../../../codex/proxy-traces.ts'
import { STORE_FOLDERS } from '../../../codex/stores.ts'
import { isInside } from '../../../platform/files.ts'
import { asCode, shorten } from '../../../platform/text.ts'
import { finding, type Finding } from '../../findings.ts'
import type { Expectations } from '../expectations.ts'
import type { BrokenConfig, HomeChanges } from '../home-changes.ts'
import { either, MOVE_GUARD_DOWN, type Remedy } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'

const MAX_LIST_LENGTH = 500
const USE_INPUT = either(MOVE_GUARD_DOWN, 'remove the step and put its settings in the `config` input')

/** Offers to guard the original of a copy in place, unless the guard would copy it again. */
export function guardOriginal({ home, needsCopy }: NonNullable<HomeChanges['original']>): Remedy {
  return !needsCopy && `set ${asCode(`codex-home: ${home}`)} to guard that home itself`
}

export function homeChanged({ home, changes, wiped }: Snapshot, expected: Expectations): Finding[] {
  if (!changes) return []
  const { original, unusedHomes, brokenConfig, lostSettings, lostHooks, strayLock } = changes
  const undone = [...lostSettings, ...(lostHooks ? ['the keep-alive hooks'] : [])]
  const found: Finding[] = unusedHomes.map((folder) =>
    finding(
      'home-changed/unused-home',
      `A step put a home at ${folder}, but Codex used ${home}, which the guard had made its home by then.`,
      // A folder inside the home was meant to become that home, whose path the guard has already.
      isInside(home, folder)
        ? 'Move the guard below that step.'
        : `Move the guard below that step, and set ${asCode(`codex-home: ${folder}`)}.`,
    ),
  )
  if (original?.changed.length) {
    found.unshift(
      finding(
        'home-changed/original-changed',
        `${shorten(original.changed.join(', '), MAX_LIST_LENGTH)} changed in ${original.home} after the guard had copied that home, so Codex did not see the change.`,
        either('move the guard below that step', 'have it write to `$CODEX_HOME`', guardOriginal(original)),
      ),
    )
  }
  if (brokenConfig) found.push(explainBrokenConfig(brokenConfig, expected))
  if (undone.length > 0 && !wiped) {
    found.push(
      finding(
        'home-changed/settings-undone',
        `A step replaced, restored or edited the config in ${home}, and undid what the guard had set: ${shorten(undone.join(', '), MAX_LIST_LENGTH)}.`,
        USE_INPUT,
      ),
    )
  }
  if (strayLock) {
    found.push(
      finding(
        'home-changed/stray-lock',
        `${STORE_FOLDERS[strayLock]}.lock in ${home} is a folder, which locks the hidden agent out, so nothing was consolidated. A step made it, or restored it from a run in which the guard had made it.`,
        'Move the guard below the step that restores the home, or remove that folder.',
      ),
    )
  }
  return found
}

function explainBrokenConfig({ error, repeatedProxy }: BrokenConfig, { guard }: Expectations): Finding {
  const twice = 'Codex cannot start, because config.toml has the provider of codex-action twice.'
  if (repeatedProxy === 'earlier-run') {
    return finding(
      'home-changed/provider-from-earlier-run',
      `${twice} The action adds it on every use, and this home has been kept from an earlier run, as by actions/cache. That fails without the guard too.`,
      `Delete the old provider right after the home is restored: ${asCode(DELETE_PROXY_COMMAND)}.`,
    )
  }
  if (repeatedProxy) {
    return finding(
      'home-changed/provider-added-twice',
      `${twice} The action adds it on every use that has a key: this job gave the key to two uses, or restored a config.toml that had the provider. That fails without the guard too.`,
      'Give `openai-api-key` only to the first use of codex-action, and keep `config.toml` out of caches.',
    )
  }
  const broken = `A step broke config.toml, and Codex cannot start with it. ${error}`
  if (guard?.editedConfig && /redefine/.test(error)) {
    return finding(
      'home-changed/key-defined-twice',
      `${broken} TOML allows each table and key only once, and the guard had added settings to that file.`,
      USE_INPUT,
    )
  }
  return finding('home-changed/config-invalid', broken, 'Correct the TOML that this step writes.')
}
