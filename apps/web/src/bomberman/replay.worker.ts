import { definition } from '@games/bomberman-core';
import { serveReplayChecks } from '../shell/replay/worker.ts';

serveReplayChecks(definition);
