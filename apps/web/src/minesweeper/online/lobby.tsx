// A Minesweeper room's rules: the host's form, and what the others see in its place.

import { MINESWEEPER_LIMITS, type MinesweeperSettings, maxMines } from '@games/netcode/minesweeper';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SetupProps } from '../../shell/online/game.ts';
import { Facts, RadioGroup, Slider } from '../../shell/ui/index.ts';
import type { BoardChoice } from '../saves/settings.ts';
import { type Limits, SizeChooser, validateChoice } from '../screens/board-chooser.tsx';
import { words as gameWords, nameBoard } from '../words/index.ts';
import { words } from './lobby-words.ts';

const MODES = ['race', 'coop'] as const;
const MINE_RULES = ['penalty', 'out'] as const;
const { side, penaltySeconds, lives } = MINESWEEPER_LIMITS;

const limits: Limits = (field, { width, height }) => {
  if (field !== 'mines') return side;
  const within = (length: number): number =>
    Math.min(Math.max(length || side.max, side.min), side.max);
  return { min: 1, max: maxMines({ width: within(width), height: within(height) }) };
};

function boardOf({ width, height, mines }: MinesweeperSettings): BoardChoice {
  return { width, height, mines, kind: 'no-guess' };
}

export function RulesForm({
  setup: { settings },
  onChange,
}: SetupProps<MinesweeperSettings>): VNode {
  const t = words.value;
  const validate = (board: BoardChoice) => validateChoice(board, gameWords.value, limits);
  // Numbers that are being typed stay here until they make a board.
  const [unfinished, setUnfinished] = useState<BoardChoice>();
  const board = unfinished ?? boardOf(settings);
  const change = (changes: Partial<MinesweeperSettings>): void =>
    onChange({ settings: { ...settings, ...changes } });

  function changeBoard(chosen: BoardChoice): void {
    const isValid = Object.keys(validate(chosen)).length === 0;
    setUnfinished(isValid ? undefined : chosen);
    if (isValid) change({ width: chosen.width, height: chosen.height, mines: chosen.mines });
  }

  return (
    <>
      <RadioGroup
        row
        label={t.mode}
        value={settings.mode}
        options={MODES.map((value) => ({ value, label: t.modes[value] }))}
        onChange={(mode) => change({ mode })}
      />
      <small>{t.about[settings.mode]}</small>
      <SizeChooser choice={board} errors={validate(board)} limits={limits} onChange={changeBoard} />
      {settings.mode === 'race' && (
        <RadioGroup
          row
          label={t.onMine}
          value={settings.onMine}
          options={MINE_RULES.map((value) => ({ value, label: t.mineRules[value] }))}
          onChange={(onMine) => change({ onMine })}
        />
      )}
      {settings.mode === 'race' && settings.onMine === 'penalty' && (
        <Slider
          label={t.penalty}
          {...penaltySeconds}
          value={settings.penaltySeconds}
          valueText={`${settings.penaltySeconds} s`}
          onChange={(seconds) => change({ penaltySeconds: seconds })}
        />
      )}
      {settings.mode === 'coop' && (
        <Slider
          label={t.lives}
          {...lives}
          value={settings.lives}
          valueText={`${settings.lives}`}
          onChange={(count) => change({ lives: count })}
        />
      )}
    </>
  );
}

export function RulesSummary({ settings }: { settings: MinesweeperSettings }): VNode {
  const t = words.value;
  const { mode, onMine } = settings;
  const race =
    onMine === 'out' ? [t.onMine, t.mineRules.out] : [t.penalty, `${settings.penaltySeconds} s`];
  return (
    <Facts
      facts={[
        [t.mode, `${t.modes[mode]}. ${t.about[mode]}`],
        [gameWords.value.start.size, nameBoard(boardOf(settings), gameWords.value)],
        mode === 'race' ? race : [t.lives, `${settings.lives}`],
      ]}
    />
  );
}

/** The seat's number, on a covered cell. */
export function SeatPicture({ seat }: { seat: number }): VNode {
  return (
    <span class="button square" aria-hidden="true">
      {seat + 1}
    </span>
  );
}
