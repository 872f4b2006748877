// What the owner and the mode of a home say about who will run Codex in it.
import path from 'node:path'
import { defaultHome, homeOfUser } from '../../codex/home-layout.ts'
import { isWritable, realPath, statsOf } from '../../platform/files.ts'
import { shellWord } from '../../platform/text.ts'

/** Whether this is where Codex looks by default when another user runs it. */
function isDefaultOfAnother(home: string): boolean {
  return home === homeOfUser(path.dirname(home)) && home !== realPath(defaultHome())
}

/** The user as whom Codex will run, if the home shows it. Root runs it in anyone's folder, as in a container's volume. */
export function otherUserOf(home: string): number | undefined {
  const own = process.getuid?.()
  const isDefault = isDefaultOfAnother(home)
  const uid = (statsOf(home) ?? (isDefault ? statsOf(path.dirname(home)) : undefined))?.uid
  return uid && uid !== own && (own !== 0 || isDefault) ? uid : undefined
}

/** Full permissions for the group and for others, as far as this folder lets them write. */
export function openBitsOf(folder: string): number {
  const mode = process.platform === 'win32' ? 0 : (statsOf(folder)?.mode ?? 0)
  if (mode & 0o002) return 0o077
  return mode & 0o020 ? 0o070 : 0
}

/**
 * Stops the step where a copy cannot stand in for a named home that the guard cannot write. sudo drops CODEX_HOME, so
 * another user's Codex would never find the copy. And a home that does not exist has nothing to copy.
 */
export function refuseClosedHome(home: string): void {
  if (isWritable(home)) return
  const parent = path.dirname(home)
  const user = isDefaultOfAnother(home) ? otherUserOf(home) : undefined
  if (user !== undefined) {
    const command = `sudo chmod a+x ${shellWord(parent)} && sudo install -d -o ${user} -g "$(id -g)" -m 2770 ${shellWord(home)}`
    throw new Error(
      `Input "codex-home": the guard cannot write to ${home}, the home of user ${user}. Run this in a step above the guard: ${command}`,
    )
  }
  if (!statsOf(home))
    throw new Error(
      `Input "codex-home": ${home} does not exist, and the guard may not make it. Check the path. If it is the home of a user, create that user in a step above the guard.`,
    )
}
