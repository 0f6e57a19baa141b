// The standings as one HTML page to show a class. It loads nothing and runs nothing.

import type { ComponentChildren, JSX } from 'preact';
import { count, formatInteger } from '../io/text.ts';
import { formatLink } from '../replays/link.ts';
import { Estimates, formatPage } from '../report/page.tsx';
import { describeConfig } from '../report/text.ts';
import { findExamples } from './examples.ts';
import type { Scoreboard } from './scoreboard.ts';
import { type HeadToHead, type Standing, type Standings, scoreOf } from './standings.ts';
import {
  describeSize,
  describeTest,
  formatMargin,
  formatRating,
  formatScore,
  formatTime,
  reasonOf,
} from './text.ts';

/** Each cell holds a whole game, so a larger table would make a page too large to open. */
const CROSSTABLE_BOTS = 100;
const OPEN_UPSETS = 10;
const COLUMNS = ['Bot', 'Rating', '95%', 'Wins', 'Draws', 'Losses', 'Forfeits', 'ms/move'];

/** A bot against another. */
interface Cell extends HeadToHead {
  bot: Standing;
  other: Standing;
  /** A link to one of their games, and the first bot's score in it. */
  example?: { href: string; score: number };
}

/** `app` is the address of the web app that the links open. */
export function formatHtml(
  report: Standings,
  scoreboard: Scoreboard,
  app: string,
  problems: string[],
): string {
  const { game, seed, config, standings, crosstable, timing, failures } = report;
  const exampleOf = findExamples(scoreboard);
  const shown = standings.slice(0, CROSSTABLE_BOTS);
  const cells = shown.map((bot, row) =>
    shown.map((other, column): Cell => {
      const found = exampleOf(bot.name, other.name);
      const example = found && { href: formatLink(app, game, found.link), score: found.score };
      return { ...(crosstable[row]?.[column] as HeadToHead), bot, other, example };
    }),
  );
  const rows = standings.map((row, at) => ({
    name: `${at + 1}. ${row.name}`,
    cells: [
      formatRating(row.rating),
      formatMargin(row),
      ...[row.wins, row.draws, row.losses, row.forfeits].map(formatInteger),
      formatTime(timing[at]?.msPerMove),
    ],
    value: row.rating,
    ci95: row.ci95,
    // A broken entry is rated so far down that the others would be a blur at one end of the chart.
    isOutlier: row.forfeits > row.games / 2,
  }));

  return formatPage(
    `${game.charAt(0).toUpperCase()}${game.slice(1)} tournament`,
    <>
      <p>{describeSize(report)}</p>
      {problems.map((problem) => (
        <p class="problem">{problem}</p>
      ))}
      {describeTest(report).map((line) => (
        <p>{line}</p>
      ))}
      <h2>Standings</h2>
      <div class="standings">
        <Estimates columns={COLUMNS} label={formatRating} rows={rows} />
      </div>
      <p class="note">
        Ratings are on the Elo scale: a lead of 100 means about 64% of the points, and one of 400
        about 91%. Each line in the chart is a 95% interval. Where two lines overlap widely, the
        order may be luck.
      </p>
      <h2>Crosstable{shown.length < standings.length && ` of the best ${shown.length}`}</h2>
      <p class="note">
        The percentage of the points that each row took from each column, over its wins, draws and
        losses. A cell opens one of those games, and a win if there was one, in the web app at {app}
      </p>
      <Crosstable cells={cells} />
      <Upsets cells={cells.flat()} noun={scoreboard.run.rotate ? 'game' : 'board'} />
      {failures.length > 0 && [
        <h2>Forfeits</h2>,
        <ul>
          {failures.map(({ name, index, error }) => (
            <li>
              <b>{name}</b>, in game {index}: {reasonOf(error)}
            </li>
          ))}
        </ul>,
      ]}
      <h2>Options</h2>
      <p class="note">
        seed={seed} {describeConfig(config)}
      </p>
    </>,
  );
}

function Crosstable({ cells }: { cells: Cell[][] }): JSX.Element {
  return (
    <div class="scroll" tabindex={0}>
      <table class="crosstable">
        <thead>
          <tr>
            <th>Bot</th>
            {cells[0]?.map(({ other }, at) => (
              <th scope="col" title={other.name}>
                {at + 1}
                <small>{other.name}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row, at) => (
            <tr>
              <th scope="row">
                {at + 1}. {row[0]?.bot.name}
              </th>
              {row.map((cell) => (
                <Score {...cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Score(cell: Cell): JSX.Element {
  const { bot, other, wins, draws, losses } = cell;
  const score = scoreOf(cell);
  if (score === undefined) return <td />;
  return (
    <td
      class={score < 0.5 ? 'behind' : 'ahead'}
      style={`--lead:${Math.abs(score - 0.5).toFixed(2)}`}
    >
      <GameLink {...cell} title={`${bot.name} against ${other.name}`}>
        {formatScore(cell)}%
      </GameLink>
      <small>{[wins, draws, losses].map(formatInteger).join('–')}</small>
    </td>
  );
}

/** Every bot that beat one with a higher rating, the widest gap first. */
function Upsets({ cells, noun }: { cells: Cell[]; noun: string }): JSX.Element {
  const gapOf = ({ bot, other }: Cell): number => Math.round(other.rating) - Math.round(bot.rating);
  const items = cells
    .filter((cell) => cell.wins > 0 && gapOf(cell) > 0)
    .sort((a, b) => gapOf(b) - gapOf(a))
    .map((cell) => {
      const { bot, other, wins, draws, losses, example } = cell;
      return (
        <li>
          <GameLink example={example?.score === 1 ? example : undefined}>
            {bot.name} beat {other.name}
          </GameLink>
          , rated {gapOf(cell)} higher, in {formatInteger(wins)} of{' '}
          {count(wins + draws + losses, noun)}
          {wins > losses && <b>, and won the pairing</b>}
        </li>
      );
    });
  return (
    <>
      <h2>Upsets</h2>
      {items.length === 0 ? (
        <p>No bot beat one with a higher rating.</p>
      ) : (
        <ul>{items.slice(0, OPEN_UPSETS)}</ul>
      )}
      {items.length > OPEN_UPSETS && (
        <details>
          <summary>{count(items.length - OPEN_UPSETS, 'smaller upset')}</summary>
          <ul>{items.slice(OPEN_UPSETS)}</ul>
        </details>
      )}
    </>
  );
}

function GameLink(
  props: Pick<Cell, 'example'> & { title?: string; children: ComponentChildren },
): JSX.Element {
  const { example, title, children } = props;
  if (!example) return <span>{children}</span>;
  return (
    <a href={example.href} title={title} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
