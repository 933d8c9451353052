name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-latest
    # The container, and not the runner, decides which glibc the Linux program needs.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: ./test
      - run: tools/package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/dist/lianliankan-*

  # Nothing is published for macOS. This only shows that its code builds.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: cargo build --release --locked

  publish:
    needs: packages
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" lianliankan-* --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
