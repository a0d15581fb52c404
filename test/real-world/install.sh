#!/bin/sh
# Installs the packages that the cases use. None of them needs an install script.
set -e
cd "$(dirname "$0")"
npm ci --ignore-scripts --no-audit --no-fund
