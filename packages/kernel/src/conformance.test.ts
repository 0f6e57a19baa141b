import { expect, it } from 'vitest';
import { CHECKS, describeConformance } from './conformance.ts';
import { diceSubject } from './dice.fixture.ts';

describeConformance(diceSubject('none'));

it.each([
  ['global state', 'the same seed gives the same game'],
  ['lossy save', 'saves and loads at any point'],
  ['forgetful copy', 'rolls back and replays every step'],
  ['stale reset', 'the fast tier plays the same game'],
  ['costly refusal', 'a refused move changes nothing'],
  ['trusting copy', 'wrong arguments to the fast tier change nothing'],
  ['shared view', 'a view is plain JSON that shares nothing'],
  ['leaky view', 'a view reveals nothing hidden'],
  ['leaky config', "a bot's config reveals nothing hidden"],
])('a game with the fault "%s" fails "%s"', async (fault, check) => {
  const run = async () => CHECKS[check](diceSubject(fault));
  await expect(run()).rejects.toMatchObject({
    name: expect.stringMatching(/^(Assertion|Game)Error$/),
  });
});
