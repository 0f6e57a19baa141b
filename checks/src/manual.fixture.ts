import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './tools.fixture.ts';

export const pages = [
  'README.md',
  'apps/cli/README.md',
  'apps/server/README.md',
  'packages/bomberman-core/README.md',
  'packages/minesweeper-core/README.md',
  'packages/python/README.md',
  'packages/netcode/README.md',
  ...readdirSync(join(root, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
export const read = (page) => readFileSync(join(root, page), 'utf8');
