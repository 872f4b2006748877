#!/usr/bin/env bash
# Runs a command as `runner`, an ordinary user, as on GitHub's machines. `guest` is a second user.
# `runner` may use sudo if the machine has it.
# Start it as root, in the repository, in a mount namespace of its own: the users exist only there.
set -euo pipefail
[[ $(readlink /proc/self/ns/mnt) != "$(readlink /proc/$PPID/ns/mnt)" ]] || {
  echo 'Usage: unshare --mount script/as-runner.sh COMMAND...' >&2
  exit 2
}
repository=$(pwd -P)
umask 022

# An empty folder covers /home, and any folder such as /root that would keep the user from the repository.
hidden=(/home)
for ((level = 2; ; level++)); do
  parent=$(cut -d/ -f1-$level <<<"$repository")
  [[ $parent != "$repository" ]] || break
  [[ $(stat -c %A "$parent") == *[xt] ]] || { hidden+=("$parent") && break; }
done
for folder in "${hidden[@]}"; do mount -t tmpfs -o X-mount.mkdir,mode=755 none "$folder"; done
# With its databases in memory, a Codex session takes a third less time.
scratch=/tmp/guard-tests
mount -t tmpfs -o X-mount.mkdir none "$scratch"
# Whatever TMPDIR says, Codex uses this folder as root, and starts no sandbox if another user made it first.
mount -t tmpfs -o X-mount.mkdir=700,mode=700 none /tmp/codex-daemon-0

mkdir -p "$repository"
mount --no-canonicalize --rbind . "$repository"
cd "$repository"

accounts=$(mktemp -d -p "$scratch")
sed -E '/^(runner|guest):/d' /etc/passwd >"$accounts/passwd"
sed -E '/^(runner|guest):/d' /etc/group >"$accounts/group"
printf '%s\n' 'runner:*:61001:61001::/home/runner:/bin/bash' 'guest:*:61002:61002::/home/guest:/bin/bash' >>"$accounts/passwd"
printf '%s\n' 'runner:x:61001:guest' 'guest:x:61002:' >>"$accounts/group"
printf '%s\n' 'Defaults !fqdn, !use_pty' 'root,runner ALL=(ALL:ALL) NOPASSWD: ALL' >"$accounts/sudoers"
chmod 440 "$accounts/sudoers"
for file in passwd group sudoers; do
  [[ ! -e /etc/$file ]] || mount --bind "$accounts/$file" "/etc/$file"
done

install -d -o runner -g runner /home/runner
# The repository still belongs to whoever cloned it.
git config --file /home/runner/.gitconfig safe.directory '*'
# These variables name folders that only root can use.
unset "${!npm_@}" "${!NPM_@}" "${!XDG_@}"
export HOME=/home/runner USER=runner LOGNAME=runner TMPDIR=$scratch
# A folder on PATH that the user cannot reach would turn "not found" into "permission denied", so it is dropped.
as_runner=("$(command -v setpriv)" --reuid=runner --regid=runner --init-groups)
PATH=$(tr : '\n' <<<"$PATH" | "${as_runner[@]}" xargs -d '\n' sh -c 'ls -dU "$@" 2>/dev/null || true' sh | paste -sd:)
exec "${as_runner[@]}" "$@"
