import { createRng } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { CONTROLS, type ControlEvent, KEYBOARDS } from '../input/devices.ts';
import { CELLS } from './match.fixture.ts';
import { type MatchState, startBattle, startCampaign } from './match.ts';
import { Session } from './session.ts';

function start(state: MatchState): Session {
  const session = new Session(state);
  session.resume(0);
  return session;
}

function runFrames(session: Session, fromMs: number, toMs: number): void {
  for (let time = fromMs; time <= toMs; time += 50) session.advanceTo(time);
}

function press(control: ControlEvent['control'], timeMs: number): ControlEvent {
  return { device: 'keys-1', control, down: true, timeMs };
}

test('the same inputs give the same game at 30, 60 and 144 frames a second', () => {
  const rng = createRng('mashing');
  const signals = Array.from({ length: 400 }, (_, index) => ({
    device: rng.pick(KEYBOARDS),
    control: rng.pick(index > 300 ? CONTROLS : CONTROLS.slice(0, 4)),
    down: rng.int(2) === 0,
    timeMs: index * 37 + rng.int(37),
  }));
  const [at30, at60, at144] = [30, 60, 144].map((rate) => {
    const session = start(
      startBattle({ seats: ['person', 'person', 'easy', 'empty'], firstTo: 1, seed: '1' }),
    );
    for (let frame = 1; frame <= 15 * rate; frame++) {
      const nowMs = (frame * 1000) / rate;
      const lastMs = ((frame - 1) * 1000) / rate;
      for (const signal of signals) {
        if (signal.timeMs >= lastMs && signal.timeMs < nowMs) session.receive(signal);
      }
      session.advanceTo(nowMs);
    }
    return session.state.game.toReplay();
  });
  expect(at60?.moves.length).toBeGreaterThan(50);
  expect(at30).toEqual(at60);
  expect(at144).toEqual(at60);
});

test('a pause lets go of the keys, and its time is never made up', () => {
  const session = start(startCampaign({ players: 1, seed: '1' }));
  session.receive(press('right', 0));
  session.pause(100);
  session.receive(press('bomb', 200));
  session.advanceTo(30_000);
  expect([session.phase, session.state.game.steps]).toEqual(['paused', 6]);

  session.resume(60_000);
  runFrames(session, 60_000, 62_500);
  expect(session.state.game.view()).toMatchObject({ tick: 66, bombs: [], players: [{ x: 2 }] });
});

test('a round counts down, is played, lingers, and is over', () => {
  const session = start(startBattle({ seats: ['person', 'person'], firstTo: 1, map: CELLS }));
  const phases: [number, string][] = [[0, session.phase]];
  for (let time = 0; time < 8000; time += 50) {
    // The first press falls in the countdown, and is forgotten.
    if (time === 500 || time === 2000) session.receive(press('bomb', time));
    session.advanceTo(time);
    const { phase } = session.status.value;
    if (phase !== phases.at(-1)?.[1]) phases.push([time, phase]);
  }
  expect(phases).toEqual([
    [0, 'countdown'],
    [1500, 'playing'],
    [5050, 'ending'],
    [6250, 'over'],
  ]);
  expect(session.state.game.view()).toMatchObject({ tick: 211, winner: 1 });
});

test('once every person is out, the bomb key makes the bots play six times as fast', () => {
  const map = ['1.#2#3', '..####', '######'];
  const state = startBattle({ seats: ['person', 'easy', 'easy'], firstTo: 1, map, seed: '1' });
  // Bots that do nothing, so that the round lasts.
  state.match.seats.fill('empty', 1);
  const session = start(state);
  runFrames(session, 0, 1500);
  session.receive(press('bomb', 1500));
  runFrames(session, 1500, 5000);
  expect([session.status.value.fastForward, state.game.steps]).toEqual([false, 210]);
  session.receive(press('bomb', 5000));
  runFrames(session, 5000, 6000);
  expect(state.game.steps).toBe(570);
});

test('a resumed game counts down first. A bomb pressed meanwhile is dropped, a held key is not', () => {
  const session = start(startCampaign({ players: 1, seed: '1' }));
  session.pause(100);
  session.resume(1000);
  session.receive(press('bomb', 1000));
  session.receive(press('right', 1000));
  const counts = [1000, 1500, 2000].map((time) => {
    const { phase, count } = session.status.value;
    runFrames(session, time, time + 500);
    return [phase, count, session.state.game.steps];
  });
  expect(counts).toEqual([3, 2, 1].map((count) => ['countdown', count, 6]));
  runFrames(session, 2500, 2750);
  expect(session.state.game.view()).toMatchObject({ tick: 21, bombs: [], players: [{ x: 2 }] });
});
