name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is a package and not a snap.
    container:
      image: golang:1.26-bookworm
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade tests build the release before.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The checkout belongs to another user than the container's, so git would refuse to read it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
