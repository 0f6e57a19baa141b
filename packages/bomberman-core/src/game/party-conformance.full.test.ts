import { describeConformance } from '@games/kernel/conformance';
import { seeds } from '../games.fixture.ts';
import { definition, toAction, toInput } from '../index.ts';
import { randomOptions } from '../party.fixture.ts';

describeConformance({
  definition,
  options: seeds(8).map(randomOptions),
  maxSteps: 30,
  randomStep: (view, rng) => view.players.map(() => toInput(rng.int(200) === 0 ? 20 : rng.int(20))),
  toActions: (inputs) => inputs.map(toAction),
  refusedSteps: [[{ use: 1 }], Array(9).fill({})],
  lookalikes: [],
});
