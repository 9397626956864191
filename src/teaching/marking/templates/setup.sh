#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Ubuntu's own Node is too old.
set -euo pipefail
apt-get update
apt-get install -y ca-certificates curl
curl -fsSL https://deb.nodesource.com/setup_22.x | bash -
apt-get install -y nodejs
cd /autograder/source/course
npm install --ignore-scripts --no-audit --no-fund
