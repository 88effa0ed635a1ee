#!/bin/sh
# The keyed TV page, full screen, once the server answers.
set -eu
checkout=$(dirname "$0")/../..

# By loopback, so that the page outlives a change of network. Asked each time, since only a running server's port is sure.
until
  url=$("$checkout/.venv/bin/duskfall" --tv-url --address 127.0.0.1) &&
    curl --silent --fail --output /dev/null "${url%%/tv#*}/healthz"
do sleep 1; done

exec "$(command -v chromium || command -v chromium-browser)" \
  --kiosk --noerrdialogs --no-first-run --hide-crash-restore-bubble --password-store=basic "$url"
