// Asks a person's controls or a bot for a seat's action, without ever waiting for it.

import { type BombermanView, GameError, type Input, toAction } from '@games/bomberman-core';

type Answer = Input | null | undefined;
export type Decide = (view: BombermanView) => Answer | PromiseLike<Answer>;

export class Player {
  readonly #decide: Decide;
  /** It has answered with a promise, so from then on it is asked a tick ahead. */
  #isAsync = false;
  #isThinking = false;
  /** Returns its answer, or throws its error. */
  #ready: (() => Answer) | undefined;

  constructor(decide: Decide) {
    this.#decide = decide;
  }

  /** The action for the tick that follows `view`. */
  act(view: BombermanView): number {
    if (!this.#isAsync) this.#ask(view);
    const ready = this.#ready;
    this.#ready = undefined;
    const answer = ready?.();
    const action = toAction(answer);
    if (action < 0) throw new GameError('bad-options', `${JSON.stringify(answer)} is not an input`);
    return action;
  }

  /** Gives one that takes its time the view for its next action. */
  prepare(view: BombermanView): void {
    if (this.#isAsync && !this.#isThinking && !this.#ready) this.#ask(view);
  }

  #ask(view: BombermanView): void {
    const answer = this.#decide(view);
    const settle = (ready: () => Answer): void => {
      this.#ready = ready;
      this.#isThinking = false;
    };
    if (!isPromise(answer)) {
      settle(() => answer);
      return;
    }
    this.#isAsync = this.#isThinking = true;
    answer.then(
      (input) => settle(() => input),
      (error) =>
        settle(() => {
          throw error;
        }),
    );
  }
}

function isPromise(answer: ReturnType<Decide>): answer is PromiseLike<Answer> {
  return typeof (answer as PromiseLike<Answer> | undefined)?.then === 'function';
}
