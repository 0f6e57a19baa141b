name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      packages:
        description: Publish the packages (needs the secret NPM_TOKEN)
        type: boolean
      site:
        description: Publish the web app to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - run: bash .ci/run

  publish:
    if: inputs.packages || inputs.site
    needs: test
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - run: pnpm install --frozen-lockfile && pnpm build
      - if: inputs.packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          pnpm changeset publish
          git push --tags
      - if: inputs.site
        uses: actions/upload-pages-artifact@v3
        with: { path: apps/web/dist }
      - if: inputs.site
        uses: actions/deploy-pages@v4
