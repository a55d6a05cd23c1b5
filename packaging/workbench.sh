#!/bin/sh
# Starts Latent Workbench with the Python beside this file. A link to this file works too.
here=$(dirname "$(readlink -f "$0")")

glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)
minor=$(echo "$glibc" | cut -d. -f2)
if [ "${minor:-0}" -lt 34 ]; then
  echo "This archive needs glibc 2.34 or newer, as in Ubuntu 22.04. On an older Linux, use start.py from the source." >&2
  exit 1
fi

# Libraries of another Python must reach neither the program nor its workers.
unset PYTHONHOME PYTHONPATH PYTHONPYCACHEPREFIX
export PYTHONNOUSERSITE=1
exec "$here/python/bin/python3" -P -m workbench "$@"
