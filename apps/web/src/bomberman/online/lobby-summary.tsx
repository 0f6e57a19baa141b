// A Bomberman room's rules, as those who are not its host see them.

import type { PowerUpKind } from '@games/bomberman-core';
import type { BombermanSettings } from '@games/netcode/bomberman';
import type { VNode } from 'preact';
import { Facts } from '../../shell/ui/index.ts';
import { MapPicture } from '../editor/map-picture.tsx';
import { stageName } from '../play/adventure.ts';
import { ArenaPreview } from '../screens/lobby/arena-picker.tsx';
import { words } from '../words/index.ts';
import { customRulesOf, isBattle, ruleSetOf } from './lobby-settings.ts';
import { words as lobbyWords } from './lobby-words.ts';

type Mode = NonNullable<BombermanSettings['mode']>;

export function nameModes(): Record<Mode, string> {
  const { battle, adventure } = words.value.start;
  return { battle, classic: lobbyWords.value.coop, adventure };
}

export function nameLevel(mode: Mode, level: number): string {
  return mode === 'adventure' ? stageName(level) : `${level}`;
}

export function RulesSummary({ settings }: { settings: BombermanSettings }): VNode {
  const { map, arena, boss, rules } = settings;
  return (
    <div class="bomb-room-rules">
      <Facts facts={listFacts(settings)} />
      {map && <MapPicture map={map} boss={boss} pixels={1} />}
      {!map && isBattle(settings) && !rules?.sight && <ArenaPreview arena={arena} />}
    </div>
  );
}

function listFacts(settings: BombermanSettings): string[][] {
  const t = words.value;
  const own = lobbyWords.value;
  const { mode = 'battle', map, arena, level = 1, firstTo = 1, teams, rules, items } = settings;
  const place = (map && own.drawnMap) || (arena && t.arenas[arena]) || t.lobby.plainArena;
  const modeFact = [own.mode, nameModes()[mode]];
  if (!isBattle(settings)) {
    const where = [t.game.level, map ? own.drawnMap : nameLevel(mode, level)];
    return [modeFact, where, ...(rules || items ? listRules(settings) : [])];
  }
  const ruleSet = ruleSetOf(settings);
  const { name, about } = t.ruleSets[ruleSet];
  return [
    modeFact,
    [t.lobby.firstTo, t.lobby.wins(firstTo)],
    [t.lobby.teams, teams ? own.yes : own.no],
    [t.lobby.arena, rules?.sight ? own.hiddenByFog : place],
    ...(ruleSet === 'custom' ? listRules(settings) : [[t.lobby.rules, `${name}. ${about}`]]),
  ];
}

function listRules(settings: BombermanSettings): string[][] {
  const { custom: t, powerUps } = words.value;
  const { yes, no, items } = lobbyWords.value;
  const rules = customRulesOf(settings);
  const kinds = Object.entries(rules.items).flatMap(([kind, weight]) =>
    weight > 0 ? powerUps[kind as PowerUpKind].name : [],
  );
  return [
    [t.friendlyFire, rules.friendlyFire ? yes : no],
    [t.solidPlayers, rules.solidPlayers ? yes : no],
    [t.sight, `${rules.sight || t.noFog}`],
    ...(rules.seconds > 0 ? [[t.seconds, `${rules.seconds} s`]] : []),
    ...(['lives', 'bombs', 'range'] as const).map((rule) => [t[rule], `${rules[rule]}`]),
    ...(['blockPercent', 'dropPercent'] as const).map((rule) => [t[rule], `${rules[rule]}%`]),
    ...(kinds.length > 0 ? [[items, kinds.join(', ')]] : []),
  ];
}
