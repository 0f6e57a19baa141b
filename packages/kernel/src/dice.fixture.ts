// A tiny game for the kernel's own tests: roll a die or wait, until the total reaches a secret
// goal. It can be built with one fault, to show that the conformance suite notices.

import {
  badOption,
  Digest,
  deepFreeze,
  defineGame,
  isOver,
  nextBelow,
  RecordedGame,
  readInteger,
  readRecord,
  readReplay,
  readSeed,
  STREAM_WORDS,
  seedStream,
  startRecording,
} from './index.ts';

const MOVES = ['wait', 'roll'];

export function diceGame({ fault = 'none', timed = false } = {}) {
  let rollsAnywhere = 0;
  const sharedRows = ['die'];

  class Dice {
    stream = new Int32Array(STREAM_WORDS);
    total = 0;
    turns = 0;

    constructor(config) {
      this.goal = config.goal;
      this.reset(config.seed);
    }
    get status() {
      return this.total >= this.goal ? 'won' : 'playing';
    }
    reset(seed) {
      seedStream(this.stream, 0, seed, 'die');
      this.total = 0;
      if (fault !== 'stale reset') this.turns = 0;
    }
    advance(actions, events) {
      if (isOver(this.status)) return 'game-over';
      const action = actions?.[0];
      if (events !== undefined && !Array.isArray(events)) return 'bad-move';
      if (!MOVES[action]) {
        if (fault === 'costly refusal') this.turns++;
        return 'bad-move';
      }
      this.turns++;
      if (action === 0) return undefined;
      const pips = 1 + (fault === 'global state' ? rollsAnywhere++ : nextBelow(this.stream, 0, 6));
      this.total += pips;
      events?.push({ type: 'rolled', pips });
      return undefined;
    }
    copyFrom(other) {
      const isTrusted = other instanceof Dice || fault === 'trusting copy';
      if (!isTrusted) throw badOption('the source', 'a dice sim', other);
      if (fault !== 'forgetful copy') this.stream.set(other.stream);
      Object.assign(this, { goal: other.goal, total: other.total, turns: other.turns });
    }
    clone() {
      const copy = new Dice({ goal: this.goal, seed: '' });
      copy.copyFrom(this);
      return copy;
    }
    viewFor(_seat, reuse) {
      return this.view(reuse);
    }
    view(reuse = { rows: [] }) {
      if (!reuse?.rows) throw badOption('reuse', 'an earlier view', reuse);
      const { status, total, turns } = this;
      const rows = fault === 'shared view' ? sharedRows : ['die'];
      const leak = fault === 'leaky view' ? { toGo: this.goal - total } : {};
      return Object.assign(reuse, { status, width: 3, height: 1, rows, total, turns }, leak);
    }
    digest() {
      const digest = new Digest().add(this.goal).add(this.total).add(this.turns);
      for (const word of this.stream) digest.add(word);
      return digest.toString();
    }
  }

  class DiceGame extends RecordedGame {
    play(move, at) {
      const events = [];
      const code = this.record(MOVES.indexOf(move), at, events);
      return code ? { ok: false, code, message: `cannot ${move}` } : { ok: true, events };
    }
  }

  const engine = {
    name: 'dice',
    rules: 1,
    timed,
    parseOptions(input) {
      const { goal, seed } = readRecord('options', input, ['goal', 'seed']);
      return deepFreeze({ goal: readInteger('goal', goal, 1, 1e9, 30), seed: readSeed(seed) });
    },
    createSim: (config) => new Dice(config),
    applyStep: (sim, code, _at, events) => sim.advance([code], events),
    formatStep: (code) => MOVES[fault === 'lossy save' ? 1 : code],
    parseStep: (text) => (MOVES.includes(text) ? MOVES.indexOf(text) : undefined),
    checkpointInterval: () => 4,
    result: ({ status, total }) => ({ status, winner: null, scores: [total] }),
    formatView: ({ total }) => `total ${total}`,
  };
  return defineGame(engine, {
    publicConfig: ({ goal }) => (fault === 'leaky config' ? { goal } : {}),
    seats: () => 1,
    stepMs: () => 100,
    create: (options) => new DiceGame(startRecording(engine, options)),
    load: (replay, limits) => new DiceGame(readReplay(engine, replay, limits)),
    toSteps: ([move]) => [move].flat(),
    play: (game, move) => game.play(move),
  });
}

export function diceSubject(fault) {
  return {
    definition: diceGame({ fault }),
    options: [{ goal: 30 }],
    randomStep: (_view, rng) => rng.pick(MOVES),
    toActions: (move) => [MOVES.indexOf(move)],
    refusedSteps: ['cheat'],
    lookalikes: [{ options: [20, 21].map((goal) => ({ goal, seed: 'same' })), steps: ['roll'] }],
  };
}
