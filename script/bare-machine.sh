#!/usr/bin/env bash
# Runs a command as on a machine with little but Node, npm and git. Start it as root, in the repository.
# The programs are hidden in a mount namespace of this script, and the machine itself does not change.
set -euo pipefail
usage='Usage: script/bare-machine.sh [--no-unshare] [--refuse-namespaces] [--ordinary-user] COMMAND...'
if [[ ${1:-} != --inside ]]; then
  scratch=$(mktemp -d)
  trap 'rmdir "$scratch"' EXIT
  unshare --mount bash "$0" --inside "$scratch" "$@"
  exit
fi
scratch=$2
shift 2

hidden=(sudo jq busybox ip micromamba act Runner.Listener zstd unzstd python python3 bwrap curl wget gh ps pgrep rg)
refuse_namespaces=false
user=0:0
while [[ ${1:-} == -* ]]; do
  case $1 in
    --no-unshare) hidden+=(unshare nsenter setpriv) ;;
    --refuse-namespaces) refuse_namespaces=true ;;
    --ordinary-user) user=65534:65534 ;;
    *) echo "$usage" >&2 && exit 2 ;;
  esac
  shift
done
(($# > 0)) || { echo "$usage" >&2 && exit 2; }

mount -t tmpfs -o mode=755 none "$scratch"
# The clone lies in a private home. Of .tools/ it has only Node, which is installed if it is not there.
clone=$scratch/home/clone
install -d -m 700 -o "${user%:*}" "$scratch/home"
mkdir -p .tools/official-node "$clone" "$scratch"/{bin,tools/official-node}
mount --bind .tools/official-node "$scratch/tools/official-node"
mount --bind . "$clone"
mount --rbind "$scratch/tools" "$clone/.tools"
ln -s "$(command -v node)" "$(command -v npm)" "$scratch/bin"

# An overlay leaves out each name that is a character device 0:0 in its top layer.
mkdir -p "$scratch"/{usr/bin,usr/sbin,etc}
for program in "${hidden[@]}"; do
  for folder in bin sbin; do mknod "$scratch/usr/$folder/$program" c 0 0; done
done
mknod "$scratch/etc/sudoers" c 0 0
mkdir "$scratch/root"
mount --rbind / "$scratch/root"
for folder in usr etc; do mount -t overlay -o "ro,lowerdir=$scratch/$folder:/$folder" none "$scratch/root/$folder"; done

variables=(-u CI -C "$clone" "PATH=$scratch/bin:/usr/sbin:/usr/bin")
[[ $user == 0:0 ]] || variables+=("HOME=$scratch/home" npm_config_update_notifier=false)

if $refuse_namespaces; then
  # As in Docker: root cannot mount, and the kernel refuses user namespaces in a chroot. The command cannot
  # take itself offline there, so that is done for it.
  exec unshare --net sh -ec 'ip link set lo up; exec "$@"' sh \
    setpriv --bounding-set=-sys_admin,-net_admin chroot --userspec="$user" "$scratch/root" env "${variables[@]}" "$@"
fi
# Here the new root has to be the root of the namespace, or user namespaces would be refused too.
cd "$scratch/root"
pivot_root . ".$scratch/root"
exec chroot --userspec="$user" / env "${variables[@]}" "$@"
