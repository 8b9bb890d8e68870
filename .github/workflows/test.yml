name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - name: Cache the toolchain
        uses: actions/cache@v4
        with:
          path: ~/.cache/tracelab/toolchain-*
          key: toolchain-${{ runner.os }}-${{ hashFiles('scripts/toolchain.json') }}
      - name: Cache compiled objects
        uses: actions/cache@v4
        with:
          path: ~/.cache/tracelab/ccache
          key: ccache-${{ runner.os }}-${{ github.sha }}
          restore-keys: ccache-${{ runner.os }}-
      - run: npm test
