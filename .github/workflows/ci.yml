name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      packages:
        description: Publish the packages to npm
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        # The oldest Node that the packages support.
        with: { node-version: 20 }
      # With no micromamba here, it installs the Python tools with pip, PettingZoo among them.
      - run: bash .ci/run

  # Colyseus asks for Node 22 or later, which is what a public server should run on.
  server:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: lts/* }
      - run: sudo apt-get update && sudo apt-get install -y redis-server nginx
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile && pnpm build --filter=@games/server
      - run: pnpm --filter @games/server exec vitest run
        env: { GAMES_REQUIRE_TOOLS: 1 }

  # npm trusts this job by its OIDC token, so there is no secret. docs/contributing.md has the setup.
  packages:
    if: inputs.packages
    needs: [test, server]
    runs-on: ubuntu-latest
    environment: npm
    permissions: { contents: write, id-token: write }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs npm 11.5.1 or later, which pnpm calls to publish.
          node-version: 24
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile && pnpm build
      - name: Name this repository in each package, as npm requires
        run: pnpm --recursive exec npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Publish and tag
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          pnpm changeset publish
          git push --tags

  site:
    if: inputs.site
    needs: test
    runs-on: ubuntu-latest
    environment: github-pages
    permissions: { contents: read, pages: write, id-token: write }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, package-manager-cache: false }
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile && pnpm build --filter=@games/web
      - uses: actions/upload-pages-artifact@v5
        with: { path: apps/web/dist }
      - uses: actions/deploy-pages@v5
