#!/bin/sh
# Runs a command with no network but loopback, no environment but PATH, and a
# user other than root. Whatever it starts ends with it.
set -eu

isolated() {
	PATH=$PATH:/usr/sbin:/sbin unshare --map-root-user --net --pid --fork --kill-child --mount-proc sh -c '
		ip link set lo up && unshare --map-user=1000 --map-group=1000 env -i "PATH=$PATH" "$@"' sh "$@"
}

if ! cause=$(isolated true 2>&1); then
	echo "The end-to-end tests run only in their own user, network and PID namespaces, and these are unavailable here:" >&2
	echo "$cause" >&2
	exit 1
fi
isolated "$@"
