# Publishes this repository's own page. In Settings, Pages, set the source to GitHub Actions.
name: page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: page

jobs:
  # The build runs others' code, so it has no right to publish.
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
          python-version: "3.13"
      - run: pip install '.[page]'
      - run: pbem page build/page
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/page

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
