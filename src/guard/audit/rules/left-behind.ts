// What the job had for Codex, and Codex was not given.
import { STORE_FOLDERS } from '../../../codex/stores.ts'
import { finding, type Finding } from '../../findings.ts'
import { askAdministrator, describeOverride } from '../../machine-overrides.ts'
import type { Expectations } from '../expectations.ts'
import { either, setInput } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'
import { guardOriginal } from './changed-homes.ts'

export function leftInOriginal({ changes }: Snapshot): Finding[] {
  const original = changes?.original
  if (!original?.leftBehind.length) return []
  return [
    finding(
      'left-behind/in-original',
      `This job's ${original.leftBehind.map((name) => `${name}/`).join(' and ')} stayed in ${original.home}. After the guard step, Codex has a copy of that home, which starts with no memories and no sessions to resume.`,
      either(
        guardOriginal(original),
        'move the step that makes them below the guard and have it use `$CODEX_HOME`',
      ),
    ),
  ]
}

export function storeNotGiven({ home, folders }: Snapshot, expected: Expectations): Finding[] {
  const { memories } = expected
  return folders
    .filter(({ store, origin }) => memories && store !== memories && origin === 'step')
    .filter(({ isEmpty, inPrompt }) => !isEmpty && !inPrompt)
    .map(({ store }) =>
      finding(
        'left-behind/other-store',
        `A step put ${STORE_FOLDERS[store]}/ in ${home}, but the policy is memories: ${memories}, so Codex was not given it.`,
        either(setInput(expected, 'memories', store), 'remove that step'),
      ),
    )
}

export function memoriesWithheld({ machineOverrides }: Snapshot, expected: Expectations): Finding[] {
  return machineOverrides
    .filter(({ effect }) => effect === 'memories-off' || effect === 'memories-unread')
    .map((override) =>
      finding(
        'left-behind/machine-setting',
        `Codex was given no memories, although the policy is memories: ${expected.guard?.policy.memories}. ${describeOverride(override)}`,
        either(askAdministrator(override), setInput(expected, 'memories', 'off')),
        'warning',
      ),
    )
}

export function loginNotGiven({ home, loginMayBeMissing }: Snapshot): Finding[] {
  if (!loginMayBeMissing) return []
  return [
    finding(
      'left-behind/login-link',
      `The provider refused a session with status 401. The login from "auth-json" lies in RUNNER_TEMP, and auth.json in ${home} is a link to it. If Codex ran in a container, that link led nowhere, and Codex sent no login. If not, the login is invalid.`,
      'Give `docker run` the options `-v "$RUNNER_TEMP:$RUNNER_TEMP" -v "$CODEX_HOME:$CODEX_HOME" -e CODEX_HOME`. Without a container, renew the secret in `auth-json`.',
      'warning',
    ),
  ]
}
