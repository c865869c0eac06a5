name: CI
on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
permissions:
  contents: read

jobs:
  run:
    strategy:
      fail-fast: false
      matrix:
        command: [test, package, windows]
    name: ./run ${{ matrix.command }}
    runs-on: ubuntu-latest
    container:
      image: debian:bookworm
      # The LAN tests make network namespaces of their own.
      options: --cap-add=SYS_ADMIN --cap-add=NET_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    env:
      CCACHE_DIR: /ccache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /ccache
          key: ccache-${{ matrix.command }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.command }}-
      - run: ./run ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        if: matrix.command != 'test'
        with:
          name: ${{ matrix.command }}
          path: build/packages/lanekeep*
          if-no-files-found: error
