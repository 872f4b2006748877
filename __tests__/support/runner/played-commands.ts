// Commands that workflows run, and that would need the network or change the machine for good.
import fs from 'node:fs'
import path from 'node:path'
import type { Env } from '../job.ts'
import { canBeRoot } from '../root.ts'

const SAY = 'echo "Stand-in for: ${0##*/} $*"'
const NOT_PLAYED = 'echo "Not played: ${0##*/} $*" >&2; exit 1'

/** Unless it is told otherwise, the real gh knows only github.com, which github.localhost plays here. */
const GH = `[ "$GH_TOKEN" ] && [ "$GITHUB_SERVER_URL" = http://github.localhost ] || exit 4
case "$*" in
  "auth setup-git") git config --global credential.helper '!gh auth git-credential' ;;
  "auth git-credential "*) echo username=x-access-token; echo "password=$GH_TOKEN" ;;
  "pr create "* | "api --silent repos/"*/comments\\ *) ${SAY} ;;
  "api repos/"*"/permission --jq .permission") echo write ;;
  *) ${NOT_PLAYED} ;;
esac`

function npm(codex: string): string {
  return `case "$*" in
  "install --global @openai/codex@"*) ln -sf '${codex}' "\${0%/*}/codex"; ${SAY} ;;
  *) ${NOT_PLAYED} ;;
esac`
}

/** The users `runner` and `guest` exist already, and the accounts and the kernel of this machine are never changed. */
function sudo(dropped: string): string {
  const withoutRoot = `"-n true" | "chmod 444 "* | "chown root "*) ;;\n  *) ${NOT_PLAYED} ;;`
  return `if [ -e '${dropped}' ]; then echo 'sudo: a password is required' >&2; exit 1; fi
case "$*" in
  "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0" | "adduser "*" guest" | "usermod "*) ${SAY} ;;
  sysctl* | adduser* | useradd*) ${NOT_PLAYED} ;;
  ${canBeRoot ? '*) exec /usr/bin/sudo "$@" ;;' : withoutRoot}
esac`
}

/** Writes the commands into a folder for the front of PATH. Returns the variable that lets a step drop sudo. */
export function installPlayedCommands(folder: string, codex: string): Env {
  const dropped = path.join(folder, 'sudo-dropped')
  fs.mkdirSync(folder, { recursive: true })
  for (const [name, script] of Object.entries({ gh: GH, npm: npm(codex), sudo: sudo(dropped) })) {
    fs.writeFileSync(path.join(folder, name), `#!/bin/bash\n${script}\n`, { mode: 0o755 })
  }
  return { STAND_IN_SUDO_DROPPED: dropped }
}
