#!/usr/bin/env sh
echo "helper: not found" >&2
exit 127
