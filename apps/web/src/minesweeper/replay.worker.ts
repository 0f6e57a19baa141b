import { definition } from '@games/minesweeper-core';
import { serveReplayChecks } from '../shell/replay/worker.ts';

serveReplayChecks(definition);
