#!/bin/sh
# Installs the real runtimes and runs packed output on them. Needs Linux, a built dist/, unzip, cmake, make and g++.
set -eu
cd "$(dirname "$0")"

# Addons compile against the headers beside Node, unless this names others.
prefix=$(node -p 'path.resolve(process.execPath, "../..")')
export npm_config_nodedir="${npm_config_nodedir:-$prefix}"

if ! cmp -s package-lock.json node_modules/.installed; then
  npm ci --ignore-scripts --no-audit --no-fund
  npm rebuild bun deno workerd
  log=node_modules/.build.log
  (cd node_modules/aws-lambda-ric && npm run preinstall && npm run postinstall) >$log 2>&1 || { cat $log; exit 1; }
  cp package-lock.json node_modules/.installed
fi

exec ../../node_modules/.bin/ava "$@"
