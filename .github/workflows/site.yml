# Publishes the static site to GitHub Pages. docs/site.md says how to turn this on.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One run at a time, so that an older version is never published over a newer one.
concurrency: pages

jobs:
  # This job runs code from npm and PyPI, so it may only read.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
