import { expect, test } from 'vitest';
import { words } from '../../words/index.ts';
import { describeEvents } from './announcements.ts';

test('all that happens in one tick is told together, but not what bots pick up', () => {
  const { players, powerUps, bosses } = words.value;
  const events = [
    { type: 'bomb-placed', seat: 0 },
    { type: 'power-up-taken', seat: 7, kind: 'ghost' },
    { type: 'power-up-taken', seat: 0, kind: 'remote' },
    { type: 'player-hit', seat: 7, lives: 0 },
    { type: 'boss-hit', kind: 'yeti', health: 5 },
  ];
  expect(describeEvents(events, [0])).toBe(
    `Fox picked up: ${powerUps.remote.name}. ${players[7]} was hit. Lives: 0. ${bosses.yeti.name} was hit. Health: 5.`,
  );
});
