# Publishes the site. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: settings.ini
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - uses: actions/cache@v4
        with:
          path: ~/.cache/cattle_behavior
          key: data-${{ hashFiles('cattle_behavior/experiments/datasets.py', 'cattle_behavior/data/dataset_files.csv') }}
      # The tutorials show real photos and frames, some with no stated licence. Publishing them is the owner's choice:
      # set the repository variable DOCS_TARGET to docs-full.
      - run: make "$TARGET"
        env:
          TARGET: ${{ vars.DOCS_TARGET || 'docs' }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _docs

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
