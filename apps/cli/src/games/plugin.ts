import type { Bot, GameDefinition, GameTypes } from '../contract.ts';

export interface Point {
  x: number;
  y: number;
}

/** A view as a terminal shows it. */
export interface Picture {
  /** Two columns wide, in colour. */
  cell(x: number, y: number): string;
  caption: string[];
  /** What to keep in sight when the board is larger than the terminal. */
  focus?: Point;
}

/** A character, or a name such as `up`, `enter` or `click`. A click has the cell that it hit. */
export interface Key {
  name: string;
  cell?: Point;
}

/** Turns keys into the moves of seat 0. */
export interface Controls<T extends GameTypes = GameTypes> {
  readonly help: string;
  /** Given if the game goes on by itself. It then takes a move at every tick. */
  readonly tickMs?: number;
  /** Given if the player points at cells, by keys or with the mouse. */
  readonly cursor?: Point;
  press(key: Key, view: T['view'], nowMs: number): void;
  /** The move that the keys so far ask for, if they ask for one. */
  takeMove(view: T['view'], nowMs: number): T['move'] | undefined;
}

/** One step of the game, and those that follow it for as long as the game lasts. */
export interface ScenarioMove<T extends GameTypes = GameTypes> {
  step: T['step'];
  hold?: { step: T['step']; times: number };
}

/** What the command line knows of a game, beyond its definition. */
export interface GamePlugin<T extends GameTypes = GameTypes> {
  readonly definition: GameDefinition<T>;
  /** The option that holds a drawing, as rows of text. */
  readonly drawnOption: string;
  /** That option, from a file. */
  readDrawing(path: string): Promise<string[]>;
  /** Whether the seats play against each other, and so take turns at each place. */
  hasRivals(config: T['config']): boolean;
  loadBots(): Promise<Record<string, Bot<T>>>;
  /** The built-in bot that a person plays with, unless another is named. */
  readonly companion: string;
  /** The engine's entry points by name, for bots that import them without installing them. */
  loadModules(): Promise<Record<string, object>>;
  /** Reads a scenario's move, which is in lower case. */
  parseMove(text: string): ScenarioMove<T> | undefined;
  readonly moveExamples: readonly string[];
  paint(view: T['view']): Picture;
  createControls(config: T['config']): Controls<T>;
}
