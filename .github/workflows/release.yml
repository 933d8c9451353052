name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    # The oldest image on offer, so that the Linux program runs on more systems.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: ./test
      - run: tools/package
      - run: gh release create "$GITHUB_REF_NAME" target/dist/lianliankan-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
