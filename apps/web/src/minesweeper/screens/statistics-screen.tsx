// The statistics screen: totals, a chart and the best times, for one type of board at a time.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../shell/i18n/language.ts';
import { Facts, GameWindow, Group, LinkButton, Select, Toolbar } from '../../shell/ui/index.ts';
import { keyOf } from '../board-type.ts';
import { routeOf } from '../routes.ts';
import { type GameRecord, records, summarize, type WinRecord } from '../saves/records.ts';
import { formatPercent, formatTime, nameBoard, words } from '../words/index.ts';
import { HistoryChart } from './history-chart.tsx';

const BEST_TIMES = 10;

export function StatisticsScreen(): VNode {
  const t = words.value;
  const lastPlayed = (games: GameRecord[]): number => games.at(-1)?.at ?? 0;
  const tables = records.value.toSorted((a, b) => lastPlayed(b.games) - lastPlayed(a.games));
  const [chosen, setChosen] = useState<string>();
  const table = tables.find(({ board }) => keyOf(board) === chosen) ?? tables[0];

  return (
    <GameWindow game="minesweeper" subject={t.statistics.title} class="mines-front">
      <Toolbar>
        <LinkButton to={routeOf('')}>{t.statistics.back}</LinkButton>
        {table && (
          <Select
            label={t.statistics.board}
            value={keyOf(table.board)}
            options={tables.map(({ board }) => ({
              value: keyOf(board),
              label: nameBoard(board, t),
            }))}
            onChange={setChosen}
          />
        )}
      </Toolbar>
      {table ? (
        <BoardStatistics games={table.games} />
      ) : (
        <p class="mines-empty">{t.statistics.empty}</p>
      )}
    </GameWindow>
  );
}

function BoardStatistics({ games }: { games: readonly GameRecord[] }): VNode {
  const t = words.value.statistics;
  const { played, streak, bestStreak, wins } = summarize(games);
  const won = wins.length;
  return (
    <div class="mines-statistics">
      <Group label={t.title}>
        <Facts
          facts={[
            [t.played, `${played}`],
            [t.won, `${won}`],
            [t.winRate, formatPercent(won / Math.max(played, 1))],
            [t.streak, `${streak}`],
            [t.bestStreak, `${bestStreak}`],
          ]}
        />
      </Group>
      <Group label={t.history}>
        <HistoryChart games={games} />
      </Group>
      {won > 0 && <BestTimes wins={wins.slice(0, BEST_TIMES)} />}
    </div>
  );
}

function BestTimes({ wins }: { wins: readonly WinRecord[] }): VNode {
  const t = words.value;
  const headings = ['#', t.end.time, t.end.bbbv, t.end.speed, t.statistics.date];
  return (
    <table class="mines-best">
      <caption>{t.statistics.bestTimes}</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {wins.map(({ seed, at, win }, index) => (
          <tr key={seed}>
            <td>{index + 1}</td>
            <td>{formatTime(win.ms, t)}</td>
            <td>{win.bbbv ?? '–'}</td>
            <td>{win.bbbv && win.ms ? formatNumber((win.bbbv * 1000) / win.ms, 2) : '–'}</td>
            <td>{formatDate(at)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
