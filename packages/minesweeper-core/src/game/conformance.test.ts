import { describeConformance } from '@games/kernel/conformance';
import { definition, toAction } from '../index.ts';

describeConformance({
  definition,
  options: [
    { preset: 'easy' },
    { preset: 'hard', firstClick: 'opening', questionMarks: false },
    { width: 12, height: 9, mines: 6, placement: 'spread', firstClick: 'any' },
    { layout: ['..*.', '....', '*...'] },
    { preset: 'easy', lives: 3 },
  ],
  randomStep: (view, rng) => ({
    ...rng.pick([
      { type: 'reveal' },
      { type: 'chord' },
      { type: 'flag' },
      { type: 'flag' },
      { type: 'flag', to: rng.pick(['flag', 'question', 'none']) },
    ]),
    x: rng.int(view.width),
    y: rng.int(view.height),
    ...(rng.int(4) > 0 && { at: view.clicks * 100 + rng.int(100) }),
  }),
  toActions: (command) => [toAction(command)],
  refusedSteps: [
    null,
    { type: 'dig', x: 0, y: 0 },
    { type: 'reveal', x: 0.5, y: 0 },
    { type: 'reveal', x: 30, y: 0, at: 1e9 },
    { type: 'flag', x: 0, y: -1 },
    { type: 'flag', x: 0, y: 0, at: -1 },
  ],
  lookalikes: [
    {
      options: [{ layout: ['..*.', '....', '*...'] }, { layout: ['..*.', '....', '...*'] }],
      steps: [
        { type: 'flag', x: 0, y: 2 },
        { type: 'reveal', x: 1, y: 0 },
        { type: 'chord', x: 1, y: 0 },
      ],
    },
    { options: [{ seed: 'one' }, { seed: 'two' }], steps: [{ type: 'flag', x: 3, y: 3 }] },
  ],
});
