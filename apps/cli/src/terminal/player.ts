import type { GameTypes } from '@games/kernel/contract';
import type { Controls, GamePlugin, Key } from '../games/plugin.ts';
import { colors } from '../io/output.ts';
import type { Terminal } from './terminal.ts';
import { Viewport } from './viewport.ts';

type View = GameTypes['view'];

/** The person at the terminal, who takes a seat as a bot would. */
export class Player {
  readonly #viewport = new Viewport();
  #controls: Controls;
  #isPaused = false;
  hasQuit = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly plugin: GamePlugin,
    private readonly config: GameTypes['config'],
  ) {
    this.#controls = plugin.createControls(config);
  }

  get #isRealTime(): boolean {
    return this.#controls.nextTickMs !== undefined;
  }

  /** Throws when the person quits, which makes `playGame` stop. */
  async move(view: View): Promise<unknown> {
    for (;;) {
      const pause = this.#isRealTime ? `  p ${this.#isPaused ? 'goes on' : 'pauses'}` : '';
      this.#draw(view, `${this.#controls.help}${pause}  q quits`);
      const key = await this.terminal.nextKey(
        this.#isPaused ? undefined : this.#controls.nextTickMs,
      );
      if (key) this.#press(key, view);
      if (key && this.#isRealTime) continue;
      const move = this.#controls.takeMove(view, this.terminal.now());
      if (move !== undefined) return move;
    }
  }

  /** Leaves the last picture up, so that keys still being pressed do not land in the shell. */
  async showEnd(view: View): Promise<void> {
    do this.#draw(view, 'q quits');
    while ((await this.terminal.nextKey())?.name !== 'q');
  }

  #press({ name, cell: position }: Key, view: View): void {
    if (name === 'q') {
      this.hasQuit = true;
      throw new Error('the player quit');
    }
    if (name === 'p' && this.#isRealTime) {
      this.#isPaused = !this.#isPaused;
      // New controls have a new clock, so the game does not catch up on the pause.
      this.#controls = this.plugin.createControls(this.config);
    }
    const cell = position && this.#viewport.cellAt(position);
    if (this.#isPaused || (position && !cell)) return;
    this.#controls.press({ name, cell }, view, this.terminal.now());
  }

  #draw(view: View, help: string): void {
    const picture = this.plugin.paint(view);
    const scene = { view, picture, footer: [colors.dim(help)], cursor: this.#controls.cursor };
    this.terminal.show(this.#viewport.render(scene, this.terminal.size()));
  }
}
