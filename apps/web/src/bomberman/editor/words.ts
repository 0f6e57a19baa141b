import { type ErrorDetails, LIMITS } from '@games/bomberman-core';
import { describeDetails, printable } from '../../shell/i18n/errors.ts';
import { defineWords } from '../../shell/i18n/language.ts';
import type { Draft, Size } from './draft.ts';
import { SYMBOLS, type TextFault } from './map-text.ts';

const { min, max } = LIMITS.drawnSide;

const en = {
  back: 'Back',
  undo: 'Undo',
  redo: 'Redo',
  zoom: 'Zoom in',
  play: 'Play',
  share: 'Share link',
  text: 'Import or export…',
  maps: 'Your maps…',
  close: 'Close',
  palette: (tool: string) => `Brush: ${tool}`,
  settings: 'Map',
  mode: 'Mode',
  classic: 'Classic',
  battle: 'Battle',
  width: 'Width',
  height: 'Height',
  mirror: 'Mirror as I paint',
  board: (width: number, height: number) => `Map, ${width} by ${height}`,
  keys: 'Arrows move, Space paints, Shift and an arrow draws a line, Delete or the right mouse button erases. Typing a symbol paints it.',
  fingers: 'One finger paints. Two fingers move a zoomed map.',
  tile: (name: string, column: number, row: number) => `${name}, column ${column}, row ${row}`,
  floor: 'Floor',
  wall: 'Wall',
  block: 'Block',
  start: (player: number) => `Start ${player}`,
  boss: 'Boss',
  noBoss: 'None',

  rules: 'Rules…',
  rulesTitle: 'The map’s rules',
  inTeams: 'This map sets the teams',
  allItems: 'All items',
  timing: 'Timing',
  timers: {
    moveTicks: 'One step',
    fuseTicks: 'Fuse',
    flameTicks: 'Flames',
    invulnerableTicks: 'Safe after a hit',
    closeTicks: 'Between walls',
  },

  ready: 'Ready to play.',
  walledOffEnemy: 'Walls keep the players from a marked enemy, so this map cannot be won.',
  walledOffStart: 'Walls keep a marked player away from player 1.',
  /** What to do about the engine's refusal of a map. */
  advice(fault: ErrorDetails, { mode, boss }: Draft): string | undefined {
    switch (fault.reason) {
      case 'too-few-starts':
        return fault.min === 1
          ? 'Place start 1: a map needs a player.'
          : 'A battle needs two players, so place starts 1 and 2.';
      case 'no-enemy':
        return 'Place an enemy or a boss, or make this map a battle.';
      case 'out-of-range':
        return `A classic map takes ${fault.max} starts. Erase the marked ones, or make it a battle.`;
      case 'one-team':
        return 'All starts are in one team. Change the teams under Rules.';
      case 'unpaired-teleporter':
        return 'The marked teleporter needs exactly one other with the same sign.';
      case 'bad-boss-start':
        if (mode === 'battle') return 'A battle has no boss. Erase it, or make this map classic.';
        return boss
          ? 'Move the boss: its centre needs 2 tiles to each edge, and no start or boss beside it.'
          : 'Choose which boss starts on the marked tile.';
      case 'start-twice':
        return `Start ${fault.value} is on the map twice. Erase the marked one.`;
      case 'start-skipped':
        return `The marked start is number ${fault.value}, so place start ${fault.value - 1} too.`;
      default:
        return undefined;
    }
  },

  textTitle: 'Map text',
  textLabel: 'Copy this text, or paste another map',
  useText: 'Use this text',
  openFile: 'Open a file…',
  saveFile: 'Save as a file',
  textFault(fault: TextFault): string {
    switch (fault.type) {
      case 'empty':
        return 'The map is empty.';
      case 'not-a-map':
        return 'This is not a map, or a part of it is missing.';
      case 'json':
        return 'The map’s JSON is broken or cut short. Check its commas, quotes and brackets.';
      case 'mode':
        return 'The map’s “mode” must be “classic” or “battle”.';
      case 'teams':
        return 'The map’s “teams” must have a number from 0 to 7 for each start, in a battle only.';
      case 'boss-in-battle':
        return 'The map has a “boss”, so its “mode” must be “classic”.';
      case 'option':
        return `The map’s rules are wrong. ${describeDetails(fault.details)}`;
      case 'empty-row':
        return `Line ${fault.line} of the map is a row of empty cells. Delete it, or write “.” for floor.`;
      case 'newer':
        return 'This map comes from a newer version of the game.';
      case 'symbol':
        return `Line ${fault.line}, column ${fault.column} of the map has “${printable(fault.symbol)}”. A map holds only “${SYMBOLS}”.`;
      case 'empty-cell':
        return `Line ${fault.line} of the map has an empty cell. Write “.” for floor.`;
      case 'second-map':
        return `Another map starts at line ${fault.line}. Open one at a time.`;
      case 'ragged':
        return `Line ${fault.line} of the map has a length of ${fault.length}, but the rows above it have ${fault.expected}.`;
      case 'size':
        return `The map is ${fault.width} by ${fault.height}. Each side must be from ${min} to ${max}.`;
    }
  },

  savedMaps: 'Your maps',
  emptyMap: 'New empty map',
  randomMap: 'New random map',
  edit: 'Edit',
  withTeams: 'teams',
  withRules: 'own rules',
  mapName: (mode: string, { width, height }: Size) => `${mode} map, ${width}×${height}`,
};

const pl: typeof en = {
  back: 'Wróć',
  undo: 'Cofnij',
  redo: 'Ponów',
  zoom: 'Powiększ',
  play: 'Graj',
  share: 'Udostępnij link',
  text: 'Import i eksport…',
  maps: 'Twoje mapy…',
  close: 'Zamknij',
  palette: (tool) => `Pędzel: ${tool}`,
  settings: 'Mapa',
  mode: 'Tryb',
  classic: 'Klasyczny',
  battle: 'Bitwa',
  width: 'Szerokość',
  height: 'Wysokość',
  mirror: 'Maluj symetrycznie',
  board: (width, height) => `Mapa, ${width} na ${height}`,
  keys: 'Strzałki przesuwają kursor, spacja maluje, Shift ze strzałką rysuje linię, Delete lub prawy przycisk myszy wymazuje. Możesz też wpisać symbol.',
  fingers: 'Jeden palec maluje. Dwa palce przesuwają powiększoną mapę.',
  tile: (name, column, row) => `${name}, kolumna ${column}, wiersz ${row}`,
  floor: 'Podłoga',
  wall: 'Ściana',
  block: 'Blok',
  start: (player) => `Start ${player}`,
  boss: 'Boss',
  noBoss: 'Brak',

  rules: 'Zasady…',
  rulesTitle: 'Zasady mapy',
  inTeams: 'Ta mapa ustala drużyny',
  allItems: 'Każdy przedmiot',
  timing: 'Czasy',
  timers: {
    moveTicks: 'Jeden krok',
    fuseTicks: 'Lont',
    flameTicks: 'Płomienie',
    invulnerableTicks: 'Ochrona po trafieniu',
    closeTicks: 'Odstęp ścian',
  },

  ready: 'Mapa gotowa do gry.',
  walledOffEnemy: 'Ściany odgradzają graczy od zaznaczonego wroga, więc nie da się tu wygrać.',
  walledOffStart: 'Ściany odgradzają zaznaczonego gracza od gracza 1.',
  advice(fault, { mode, boss }) {
    switch (fault.reason) {
      case 'too-few-starts':
        return fault.min === 1
          ? 'Postaw start 1: mapa potrzebuje gracza.'
          : 'Bitwa wymaga dwóch graczy, więc postaw starty 1 i 2.';
      case 'no-enemy':
        return 'Postaw wroga lub bossa albo zmień tryb na bitwę.';
      case 'out-of-range':
        return `Mapa klasyczna mieści ${fault.max} starty. Wymaż zaznaczone albo zmień tryb na bitwę.`;
      case 'one-team':
        return 'Wszystkie starty są w jednej drużynie. Zmień drużyny w Zasadach.';
      case 'unpaired-teleporter':
        return 'Zaznaczony teleport potrzebuje dokładnie jednego do pary, z tym samym znakiem.';
      case 'bad-boss-start':
        if (mode === 'battle')
          return 'W bitwie nie ma bossa. Wymaż go albo zmień tryb na klasyczny.';
        return boss
          ? 'Przesuń bossa: jego środek ma być 2 pola od krawędzi, bez startu ani bossa obok.'
          : 'Wybierz, który boss zaczyna na zaznaczonym polu.';
      case 'start-twice':
        return `Start ${fault.value} jest na mapie dwa razy. Wymaż zaznaczony.`;
      case 'start-skipped':
        return `Zaznaczony start ma numer ${fault.value}, więc postaw też start ${fault.value - 1}.`;
      default:
        return undefined;
    }
  },

  textTitle: 'Tekst mapy',
  textLabel: 'Skopiuj ten tekst albo wklej inną mapę',
  useText: 'Użyj tego tekstu',
  openFile: 'Otwórz plik…',
  saveFile: 'Zapisz do pliku',
  textFault(fault) {
    switch (fault.type) {
      case 'empty':
        return 'Mapa jest pusta.';
      case 'not-a-map':
        return 'To nie jest mapa albo brakuje jej części.';
      case 'json':
        return 'JSON mapy jest błędny lub ucięty. Sprawdź przecinki, cudzysłowy i nawiasy.';
      case 'mode':
        return 'Pole „mode” mapy musi mieć wartość „classic” albo „battle”.';
      case 'teams':
        return 'Pole „teams” musi mieć liczbę od 0 do 7 dla każdego startu, i to tylko w bitwie.';
      case 'boss-in-battle':
        return 'Mapa ma pole „boss”, więc pole „mode” musi mieć wartość „classic”.';
      case 'option':
        return `Zasady mapy są błędne. ${describeDetails(fault.details)}`;
      case 'empty-row':
        return `Wiersz ${fault.line} mapy ma same puste komórki. Usuń go albo oznacz podłogę znakiem „.”.`;
      case 'newer':
        return 'Ta mapa pochodzi z nowszej wersji gry.';
      case 'symbol':
        return `W wierszu ${fault.line}, w kolumnie ${fault.column} mapy jest „${printable(fault.symbol)}”. Dozwolone są tylko znaki „${SYMBOLS}”.`;
      case 'empty-cell':
        return `W wierszu ${fault.line} mapy jest pusta komórka. Podłogę oznacz znakiem „.”.`;
      case 'second-map':
        return `W wierszu ${fault.line} zaczyna się kolejna mapa. Otwieraj je pojedynczo.`;
      case 'ragged':
        return `Wiersz ${fault.line} mapy ma długość ${fault.length}, a wiersze nad nim ${fault.expected}.`;
      case 'size':
        return `Mapa ma wymiary ${fault.width} na ${fault.height}. Każdy bok musi mieć od ${min} do ${max} pól.`;
    }
  },

  savedMaps: 'Twoje mapy',
  emptyMap: 'Nowa pusta mapa',
  randomMap: 'Nowa losowa mapa',
  edit: 'Edytuj',
  withTeams: 'drużyny',
  withRules: 'własne zasady',
  mapName: (mode, { width, height }) => `Mapa ${width}×${height}, tryb: ${mode.toLowerCase()}`,
};

export const words = defineWords({ en, pl });
