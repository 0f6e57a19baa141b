import { defineWords } from '../../shell/language.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from './draft.ts';
import type { Fault } from './faults.ts';
import type { TextFault } from './map-text.ts';
import { TOOL_ORDER, type Tool } from './tools.ts';

const SYMBOLS = TOOL_ORDER.join('');

const en = {
  back: 'Back',
  undo: 'Undo',
  redo: 'Redo',
  zoom: 'Zoom in',
  play: 'Play',
  share: 'Share link',
  text: 'Import or export…',
  maps: 'Other maps…',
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
  tools: {
    '.': 'Floor',
    '#': 'Wall',
    '+': 'Block',
    '1': 'Start 1',
    '2': 'Start 2',
    '3': 'Start 3',
    '4': 'Start 4',
    d: 'Drifter',
    s: 'Stalker',
    t: 'Tracker',
    e: 'Evader',
    B: 'Extra bomb',
    R: 'Longer flames',
    S: 'Speed',
    K: 'Kick',
  } satisfies Record<Tool, string>,

  ready: 'Ready to play.',
  walledOffEnemy: 'Walls keep the players from a marked enemy, so this map cannot be won.',
  walledOffStart: 'Walls keep a marked player away from player 1.',
  fault(fault: Fault): string {
    switch (fault.type) {
      case 'no-start':
        return 'Place start 1: a map needs a player.';
      case 'one-start':
        return 'Place start 2: a battle needs two players.';
      case 'no-enemy':
        return 'Place an enemy, or make this map a battle.';
      case 'start-twice':
        return `Start ${fault.start} is on the map twice. Erase the marked one.`;
      case 'start-skipped':
        return `The marked start is number ${fault.start}, so place start ${fault.start - 1} too.`;
      case 'other':
        return `This map cannot be played: ${fault.detail}`;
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
      case 'newer':
        return 'This map comes from a newer version of the game.';
      case 'symbol':
        return `Line ${fault.line}, column ${fault.column} of the map has “${fault.symbol}”. A map holds only “${SYMBOLS}”.`;
      case 'ragged':
        return `Line ${fault.line} of the map has a length of ${fault.length}, but the rows above it have ${fault.expected}.`;
      case 'size':
        return `The map is ${fault.width} by ${fault.height}. Each side must be from ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`;
    }
  },

  mapsTitle: 'Other maps',
  emptyMap: 'New empty map',
  randomMap: 'New random map',
  shelf: 'Earlier maps',
  shelfNote: (count: number) => `A map that you replace is kept here, up to the last ${count}.`,
  shelved: 'Your own map is kept under “Other maps”.',
};

const pl: typeof en = {
  back: 'Wróć',
  undo: 'Cofnij',
  redo: 'Ponów',
  zoom: 'Powiększ',
  play: 'Graj',
  share: 'Udostępnij link',
  text: 'Import i eksport…',
  maps: 'Inne mapy…',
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
  tools: {
    '.': 'Podłoga',
    '#': 'Ściana',
    '+': 'Blok',
    '1': 'Start 1',
    '2': 'Start 2',
    '3': 'Start 3',
    '4': 'Start 4',
    d: 'Włóczęga',
    s: 'Prześladowca',
    t: 'Tropiciel',
    e: 'Spryciarz',
    B: 'Dodatkowa bomba',
    R: 'Dłuższy płomień',
    S: 'Szybkość',
    K: 'Kopnięcie',
  },

  ready: 'Mapa gotowa do gry.',
  walledOffEnemy: 'Ściany odgradzają graczy od zaznaczonego wroga, więc nie da się tu wygrać.',
  walledOffStart: 'Ściany odgradzają zaznaczonego gracza od gracza 1.',
  fault(fault) {
    switch (fault.type) {
      case 'no-start':
        return 'Postaw start 1: mapa potrzebuje gracza.';
      case 'one-start':
        return 'Postaw start 2: bitwa wymaga dwóch graczy.';
      case 'no-enemy':
        return 'Postaw wroga albo zmień tryb na bitwę.';
      case 'start-twice':
        return `Start ${fault.start} jest na mapie dwa razy. Wymaż zaznaczony.`;
      case 'start-skipped':
        return `Zaznaczony start ma numer ${fault.start}, więc postaw też start ${fault.start - 1}.`;
      case 'other':
        return `Na tej mapie nie da się grać: ${fault.detail}`;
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
      case 'newer':
        return 'Ta mapa pochodzi z nowszej wersji gry.';
      case 'symbol':
        return `W wierszu ${fault.line}, w kolumnie ${fault.column} mapy jest „${fault.symbol}”. Dozwolone są tylko znaki „${SYMBOLS}”.`;
      case 'ragged':
        return `Wiersz ${fault.line} mapy ma długość ${fault.length}, a wiersze nad nim ${fault.expected}.`;
      case 'size':
        return `Mapa ma wymiary ${fault.width} na ${fault.height}. Każdy bok musi mieć od ${SHORTEST_SIDE} do ${LONGEST_SIDE} pól.`;
    }
  },

  mapsTitle: 'Inne mapy',
  emptyMap: 'Nowa pusta mapa',
  randomMap: 'Nowa losowa mapa',
  shelf: 'Wcześniejsze mapy',
  shelfNote: (count) => `Tu trafia każda zastąpiona mapa. Zostaje ${count} ostatnich.`,
  shelved: 'Twoja mapa czeka w oknie „Inne mapy”.',
};

export const words = defineWords({ en, pl });
