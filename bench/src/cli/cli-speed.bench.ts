import { execFileSync } from 'node:child_process';
import { percentile, report } from '../measure.ts';
import { type Cost, MAIN, node, simulate, type Workload } from './command-line.ts';

const ROUNDS = 5;

/** About ten seconds each, so that starting up and compiling are a small part. */
const WORKLOADS: Workload[] = [
  { game: 'minesweeper', bot: 'fast', options: { preset: 'hard' }, games: 20_000 },
  { game: 'bomberman', bot: 'hunter', options: { mode: 'battle', pace: 'turns' }, games: 3000 },
];

/** The same games from a script, in a process of its own. It prints how many steps they took. */
function bareLoop({ game, bot, options, games }: Workload): Cost {
  const script = `
    import { definition, playGame } from '@games/${game}-core';
    import { ${bot} } from '@games/${game}-core/bots';
    let steps = 0;
    for (let index = 0; index < ${games}; index++) {
      const options = { ...${JSON.stringify(options)}, seed: 'bench:' + index };
      steps += (await playGame(definition, { options, bots: [${bot}] })).steps;
    }
    console.log(steps);`;
  return node('--input-type=module', '--eval', script);
}

/** Not through `node`, whose probe would add to so short a run. */
function measureStart(what: string, ...args: string[]): void {
  const times = Array.from({ length: 21 }, () => {
    const began = performance.now();
    execFileSync(process.execPath, args);
    return performance.now() - began;
  });
  report(what, percentile(times, 50), 'ms');
}

measureStart('games --version', MAIN, '--version');
measureStart('Node with nothing to do', '--eval', '');

function measureRound(workload: Workload): Record<'bareMs' | 'added' | 'speedUp', number> {
  const [bare, one, two] = [bareLoop(workload), simulate(workload, 1), simulate(workload, 2)];
  if (Number(bare.stdout) !== JSON.parse(one.stdout).steps) throw new Error('the games differ');
  return {
    bareMs: bare.cpuMs,
    added: one.cpuMs / bare.cpuMs - 1,
    speedUp: one.wallMs / two.wallMs,
  };
}

for (const workload of WORKLOADS) {
  const rounds = Array.from({ length: ROUNDS }, () => measureRound(workload));
  const median = (figure: keyof (typeof rounds)[number]): number =>
    percentile(
      rounds.map((round) => round[figure]),
      50,
    );
  const name = `${workload.bot}, ${workload.games} games`;
  report(`${name}: a bare loop`, median('bareMs'), 'ms of CPU');
  report(`${name}: simulate --out adds`, median('added') * 100, '%');
  report(`${name}: two workers against one`, median('speedUp'), '×');
}
