import { loadBomberman } from '@games/bomberman-core';
import { describe, expect, test } from 'vitest';
import { hostBomberman } from '../index.ts';
import { eventsOf, follows, hunts, simulate, truthOf } from '../network.fixture.ts';
import { writeInputs } from '../wire/messages.ts';

const TWO = ['person', 'person'];
const HALL = { map: ['1........', '.........', '........2'] };
const [RIGHT, BOMB] = [4, 5];

/** A connection that sends what it is told to. */
function changedClient(round, seats) {
  const connection = { seats, send() {} };
  round.host.connect(connection, round.now());
  const sendBytes = (bytes) => round.host.receive(connection, bytes, round.now());
  return { sendBytes, send: (...inputs) => sendBytes(writeInputs(inputs)) };
}

describe('a round', () => {
  test('runs at 60 ticks a second after its countdown, with no word from any client', () => {
    const round = simulate(HALL, TWO);
    changedClient(round, [0]);
    changedClient(round, [1]);
    const watcher = round.join([]);
    round.run(3000);
    expect(watcher.confirmed.map(({ view }) => view.tick)).toEqual([0]);
    round.run(10_002);
    expect(watcher.confirmed.at(-1).view.tick).toBe(600);
  });

  test('ends with a replay that loads, and every client has seen each tick of it', () => {
    const round = simulate({ rules: { suddenDeathTick: 300, closeTicks: 2 } }, [
      'person',
      'empty',
      'easy',
      'hard',
    ]);
    const player = round.join([0], { createPlayer: hunts, delayMs: 40 });
    round.runToTick(101);
    const latecomer = round.join([], { delayMs: 100, jitterMs: 30 });
    const replay = round.finish();
    expect(loadBomberman(replay).status).not.toBe('playing');
    const truth = truthOf(replay);
    const withoutTimes = ({ confirmed }) => confirmed.map(({ view, events }) => ({ view, events }));
    expect(withoutTimes(player)).toEqual(truth);
    expect(withoutTimes(latecomer).slice(1)).toEqual(truth.slice(102));
    expect(latecomer.client.view.status).toBe(replay.result.status);
  });

  test('a bot stands in for a seat only while it has no connection', () => {
    const round = simulate({}, TWO);
    const first = round.join([0]);
    round.join([1]);
    round.runToTick(100);
    first.leave();
    round.runToTick(200);
    const second = round.join([0]);
    round.runToTick(220);
    round.host.resign(1, round.now());
    const path = truthOf(round.finish()).map(({ view }) => view.players[0]);
    const hasMoved = (from, to) => path.slice(from, to).some((at) => at.strideTicks > 0);
    expect([hasMoved(0, 100), hasMoved(100, 200), hasMoved(215)]).toEqual([false, true, false]);
    expect(second.confirmed[0].view.tick).toBe(200);
    expect(round.host.outcome).toMatchObject({
      winners: [0],
      seats: [{ score: 1 }, { score: 0, resigned: true }],
      hasNextRound: false,
    });
  });

  test('one client plays two seats', () => {
    const round = simulate(HALL, TWO);
    const createPlayer = (seat) => follows({ 5: { move: seat ? 'left' : 'down' } })();
    round.join([1, 0], { createPlayer, delayMs: 75 });
    round.runToTick(40);
    const { players } = truthOf(round.finish(0)).at(-1).view;
    expect(players).toMatchObject([
      { x: 0, y: 1 },
      { x: 7, y: 2 },
    ]);
  });
});

describe('a match', () => {
  const blowsUp = follows({ 1: { bomb: true } });
  const quick = { map: ['1...3', '.....', '4...2'], rules: { fuseTicks: 5, range: 1 } };

  test('carries wins from round to round, each with the seed that it is given', () => {
    const seats = [...TWO, 'person'];
    let round = simulate({ ...quick, firstTo: 2, teams: [0, 1, 0] }, seats);
    const play = () => {
      const peer = round.join([0, 2]);
      round.join([1], { createPlayer: blowsUp });
      return [round.finish(), peer.client.start.battle];
    };
    play();
    expect(round.host.outcome).toMatchObject({ winners: [0, 2], hasNextRound: true });
    round = simulate({}, seats, '', round.host.nextRound('fresh', 0));
    const [replay, battle] = play();
    expect(battle).toEqual({ firstTo: 2, round: 2, wins: [1, 0, 1, 0] });
    expect(replay.seed).toBe('fresh');
    expect(round.host.outcome).toMatchObject({
      seats: [{ score: 2 }, { score: 0 }, { score: 2 }],
      hasNextRound: false,
    });
  });

  test('leaves out who has resigned, and ends when no rival is left', () => {
    const seats = [...TWO, 'person'];
    let round = simulate({ ...quick, firstTo: 5 }, seats);
    round.join([0]);
    round.join([1], { createPlayer: blowsUp });
    round.host.resign(2, 0);
    round.finish();
    round.host.resign(1, 0);
    round = simulate({}, seats, '', round.host.nextRound('fresh', 0));
    const truth = truthOf(round.finish());
    expect(truth[0].view.players.map(({ lives }) => lives)).toEqual([1, 1, 0, 0]);
    expect(truth).toHaveLength(2);
    expect(round.host.outcome).toMatchObject({ winners: [0], hasNextRound: false });
  });

  test.each(['classic', 'adventure'])('a won %s level leads to the next', (mode) => {
    const seats = ['empty', 'person'];
    const host = hostBomberman({ settings: { mode }, seats, seed: 'co-op', startMs: 0 });
    for (let nowMs = 0; !host.outcome; nowMs += 250) host.advanceTo(nowMs);
    expect(host.outcome).toMatchObject({ winners: [1], hasNextRound: true });
    const { config } = simulate({}, seats, '', host.nextRound('fresh', 0)).finish(0);
    expect(config).toMatchObject({ level: 2, seed: 'fresh' });
    expect(config.carry).toMatchObject([{ lives: 0 }, { score: host.outcome.seats[1].score }]);
  });

  test.each([
    [{ width: 33 }, TWO, 'at most 31×31'],
    [{ map: Array(3).fill('d'.repeat(14)) }, TWO, 'at most 40 enemies'],
    [{ pace: 'turns' }, TWO, 'real time'],
    [{ seed: 'mine' }, TWO, 'seed'],
    [{ rules: { lives: 0 } }, TWO, 'rules.lives'],
    [{ mode: 'adventure', arena: undefined, width: 15 }, TWO, 'set their own width'],
    [{}, ['person', 'empty'], 'players'],
    [HALL, [...TWO, 'easy'], 'as in the map'],
  ])('refuses %j for %j', (settings, seats, reason) => {
    const host = () => hostBomberman({ settings, seats, seed: 's', startMs: 0 });
    expect(host).toThrow(expect.objectContaining({ code: 'bad-options' }));
    expect(host).toThrow(reason);
  });
});

describe('a changed client', () => {
  const setUp = () => {
    const round = simulate(HALL, TWO);
    round.join([1]);
    const client = changedClient(round, [0]);
    round.runToTick(100);
    return { round, client };
  };
  const bombTicks = (round) =>
    eventsOf(truthOf(round.finish(4000)), 'bomb-placed').map(({ tick }) => tick);

  test.each([
    [110, [110]],
    [95, [101]],
    [50, []],
    [400, []],
  ])('that sends a bomb for tick %i in tick 100 has it placed in %j', (step, ticks) => {
    const { round, client } = setUp();
    client.send({ step, seat: 0, action: BOMB });
    expect(bombTicks(round)).toEqual(ticks);
  });

  test('walks no faster for sending more', () => {
    const { round, client } = setUp();
    client.send(...Array.from({ length: 700 }, (_, step) => ({ step, seat: 0, action: RIGHT })));
    round.runToTick(100 + 3 * 14);
    expect(truthOf(round.finish(0))[142].view.players[0]).toMatchObject({ x: 3, dx: 0 });
  });

  test("cannot play another's seat, nor any as a spectator", () => {
    const { round, client } = setUp();
    const refusal = expect.objectContaining({ code: 'not-your-seat' });
    expect(() => client.send({ step: 105, seat: 1, action: BOMB })).toThrow(refusal);
    expect(() => changedClient(round, []).send({ step: 105, seat: 0, action: BOMB })).toThrow(
      refusal,
    );
    expect(bombTicks(round)).toEqual([]);
  });

  test.each([
    ['nothing', []],
    ['too few inputs', [2, 2, 0, 1]],
    ['bytes left over', [0, 0]],
    ['an unknown action', [1, 2, 0, 21]],
    ['two inputs for one tick', [2, 2, 0, 1, 2, 0, 2]],
    ['a huge count', [255, 255, 255, 127]],
  ])('is refused for sending %s', (_, bytes) => {
    expect(() => setUp().client.sendBytes(Uint8Array.from(bytes))).toThrow(
      expect.objectContaining({ name: 'ProtocolError', code: 'bad-message' }),
    );
  });
});
