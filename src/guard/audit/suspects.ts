// Evidence that only explains a fault. Each piece is read only when that fault has shown itself.
import path from 'node:path'
import { CONFIG_FILE, homeOfUser, HOOKS_FILE } from '../../codex/home-layout.ts'
import { mayHaveLackedLogin, type Thread } from '../../codex/threads.ts'
import { isReadable, modifiedAt, readTextLeniently } from '../../platform/files.ts'
import { jobStartedAtMs } from '../../platform/runner.ts'
import { valueAt, type TomlTable } from '../../platform/toml.ts'
import { withoutHooks } from '../../codex/hook-config.ts'
import { parseHooksFile } from '../home/setup.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import type { GuardState } from '../state.ts'
import { userFolders } from './other-homes.ts'

/** A hook on either event can end a turn before its first request. */
const PROMPT_EVENTS = ['UserPromptSubmit', 'SessionStart']

/** Describes the user's hooks in this home that could have ended the turn of a hidden agent. */
export function promptHooksIn(home: string, config: TomlTable): string[] {
  const files = {
    [CONFIG_FILE]: config,
    [HOOKS_FILE]: parseHooksFile(readTextLeniently(path.join(home, HOOKS_FILE))),
  }
  return Object.entries(files).flatMap(([name, content]) => {
    const userHooks = withoutHooks(content, isGuardHook)
    return PROMPT_EVENTS.filter((event) => valueAt(userHooks, 'hooks', event)).map(
      (event) => `your ${event} hook in ${name}`,
    )
  })
}

/** The usual home of another user whose folder changed during this job, and is closed to the runner's user. */
export function findClosedHome(guardedHome: string): string | undefined {
  return userFolders()
    .filter((folder) => !isReadable(folder) && modifiedAt(folder) > jobStartedAtMs())
    .map(homeOfUser)
    .find((home) => home !== guardedHome)
}

/** Whether the link to the `auth-json` login may be why the provider refused a session. */
export function loginMayBeMissing({ guarded, home }: GuardState, threads: Thread[]): boolean {
  // On Windows the home holds the login itself.
  const isLinked = !!guarded.givenLogin && process.platform !== 'win32'
  return isLinked && threads.some((thread) => mayHaveLackedLogin(thread, home))
}
