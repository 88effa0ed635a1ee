#!/bin/sh
# The keyed TV page, full screen, once the server answers.
set -eu
checkout=$(dirname "$0")/../..

# By loopback, so that the page outlives a change of network. It has the port that was chosen under Set-up.
url=$("$checkout/.venv/bin/duskfall" --tv-url --address 127.0.0.1)
until curl --silent --fail --output /dev/null "${url%%/tv#*}/healthz"; do sleep 1; done

exec "$(command -v chromium || command -v chromium-browser)" \
  --kiosk --noerrdialogs --no-first-run --hide-crash-restore-bubble --password-store=basic "$url"
