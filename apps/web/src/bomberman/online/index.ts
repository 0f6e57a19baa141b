import type { BombermanSettings } from '@games/netcode/bomberman';
import { h } from 'preact';
import type { OnlineGame } from '../../shell/online/game.ts';
import { words as roomWords } from '../../shell/online/words.ts';
import { useGamepadMenu, useInputLock } from '../input/menu-control.ts';
import { PlayerSprite } from '../screens/game/badges.tsx';
import { words } from '../words/index.ts';
import { RulesForm, SeatTeam } from './lobby-form.tsx';
import { countSides, isBattle, mostSeats, withTwoTeams } from './lobby-settings.ts';
import { RulesSummary } from './lobby-summary.tsx';
import { words as lobbyWords } from './lobby-words.ts';
import { RoundScreen } from './round-screen.tsx';
import './lobby.css';

export default {
  RoundScreen,
  RulesForm,
  RulesSummary,
  SeatPicture: ({ seat }) => h(PlayerSprite, { seat }),
  SeatTeam,
  seatsTwo: true,
  useWindow: useGamepadMenu,
  useInputLock: () => useInputLock(true),
  mostSeats,
  complete: withTwoTeams,
  findStartProblem(settings, taken) {
    if (taken.length < (isBattle(settings) ? 2 : 1)) return roomWords.value.tooFew;
    return settings.teams && countSides(settings, taken) < 2
      ? words.value.lobby.oneTeam
      : undefined;
  },
  isCooperative: (settings) => !isBattle(settings),
  describeScore: (settings, { score }) =>
    isBattle(settings) ? lobbyWords.value.wins(score) : lobbyWords.value.points(score),
} satisfies OnlineGame<BombermanSettings>;
