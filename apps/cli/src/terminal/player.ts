import type { GameTypes } from '../contract.ts';
import type { Controls, GamePlugin, Key } from '../games/plugin.ts';
import { colors } from '../io/output.ts';
import type { Terminal } from './terminal.ts';
import { Viewport } from './viewport.ts';

/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const MAX_LAG_MS = 100;

type View = GameTypes['view'];

/** The person at the terminal, who takes a seat as a bot would. */
export class Player {
  readonly #viewport = new Viewport();
  #nextTickMs = 0;
  #isPaused = false;
  hasQuit = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly plugin: GamePlugin,
    private readonly controls: Controls,
  ) {}

  /** Throws when the person quits, which is how a bot leaves a game. */
  async move(view: View): Promise<unknown> {
    const { terminal, controls } = this;
    const { tickMs } = controls;
    for (;;) {
      const pause = tickMs ? `  p ${this.#isPaused ? 'goes on' : 'pauses'}` : '';
      this.#draw(view, `${controls.help}${pause}  q quits`);
      const move = tickMs ? undefined : controls.takeMove(view, terminal.now());
      if (move !== undefined) return move;

      const key = await terminal.nextKey(tickMs && !this.#isPaused ? this.#nextTickMs : undefined);
      if (key) {
        this.#press(key, view);
      } else {
        this.#nextTickMs = Math.max(this.#nextTickMs, terminal.now() - MAX_LAG_MS) + (tickMs ?? 0);
        return controls.takeMove(view, terminal.now());
      }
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
    if (name === 'p' && this.controls.tickMs) this.#isPaused = !this.#isPaused;
    const cell = position && this.#viewport.cellAt(position);
    if (this.#isPaused || (position && !cell)) return;
    this.controls.press({ name, cell }, view, this.terminal.now());
  }

  #draw(view: View, help: string): void {
    const picture = this.plugin.paint(view);
    const scene = { view, picture, footer: [colors.dim(help)], cursor: this.controls.cursor };
    this.terminal.show(this.#viewport.render(scene, this.terminal.size()));
  }
}
