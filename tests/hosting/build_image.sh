#!/usr/bin/env bash
# Builds docker/Dockerfile with buildah. A minimal Debian stands in for the base, so nothing is pulled.
set -euo pipefail
cd "$(dirname "$0")/../.."
if ! buildah inspect --type image debian:bookworm-slim &>/dev/null; then
    mmdebstrap --quiet --variant=minbase bookworm build/base.tar
    base=$(buildah from scratch)
    buildah add -q "$base" build/base.tar /
    buildah commit -q --rm "$base" debian:bookworm-slim
    rm build/base.tar
fi
buildah build -q --isolation chroot --pull-never --format docker --layers \
    -f docker/Dockerfile -t lanekeep-server .
