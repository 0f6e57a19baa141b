export { TICKS_PER_SECOND } from '../setup/constants.ts';
export { type AdventureOptions, nextAdventureLevel, startAdventure } from './adventure.ts';
export { ADVENTURE, type AdventureLevel, WORLDS, type World } from './adventure-levels.ts';
export {
  type Battle,
  type BattleOptions,
  championOf,
  nextRound,
  startBattle,
  winsOf,
} from './battle.ts';
export { type FixedStep, startFixedStep } from './fixed-step.ts';
export { SEATS, type Seat, seatPlayers } from './seating.ts';
export { eventsInSight } from './sight.ts';
