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
    env:
      # The checkout belongs to another user than the container's, so git will not describe it.
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run
