// The names of characters, items, tiles, bosses, diseases, arenas and teams, with their lines of help.

import type { ArenaName, BossKind, Disease, PowerUpKind, TileKind } from '@games/bomberman-core';
import type { TileSymbol } from '../art/floors.ts';

type Glossary<Kind extends string> = Record<Kind, { name: string; about: string }>;

export const en = {
  players: ['Fox', 'Frog', 'Rabbit', 'Robot', 'Toadstool', 'Duck', 'Wizard', 'Viking'],
  teamNames: [
    'Circles',
    'Squares',
    'Triangles',
    'Diamonds',
    'Pluses',
    'Hearts',
    'Crosses',
    'Hourglasses',
  ],
  powerUps: {
    bomb: { name: 'Bombs', about: 'One more bomb at a time.' },
    range: { name: 'Range', about: 'Blasts reach one tile further.' },
    speed: { name: 'Speed', about: 'You walk faster.' },
    kick: { name: 'Kick', about: 'Walk into a bomb to send it sliding. Found in battles.' },
    life: { name: 'Life', about: 'One more life.' },
    shield: { name: 'Shield', about: 'For a while, only a falling wall can hurt you.' },
    remote: { name: 'Remote', about: 'Your bombs wait. The second button sets off the oldest.' },
    pierce: { name: 'Pierce', about: 'Your blasts go on through blocks.' },
    line: { name: 'Line', about: 'Press bomb while on your own bomb to lay the rest in a row.' },
    throw: { name: 'Throw', about: 'The second button throws a bomb over whatever is ahead.' },
    ghost: { name: 'Ghost', about: 'You walk through blocks.' },
    'max-range': { name: 'Full range', about: 'The longest blasts at once.' },
    mount: { name: 'Pony', about: 'You ride a pony, which takes one hit for you.' },
    skull: { name: 'Skull', about: 'Avoid it! You fall ill for a while, and pass it on by touch.' },
  } satisfies Glossary<PowerUpKind>,
  diseases: {
    slow: { name: 'Slow', about: 'You walk at half speed.' },
    reversed: { name: 'Reversed', about: 'Each direction takes you the opposite way.' },
    bombing: { name: 'Dropping bombs', about: 'Your bombs drop by themselves. Keep moving!' },
    'no-bombs': { name: 'No bombs', about: 'You cannot lay a bomb.' },
  } satisfies Glossary<Disease>,
  tiles: {
    conveyor: { name: 'Conveyor', about: 'Carries you and bombs the way its arrows point.' },
    ice: { name: 'Ice', about: 'You slide on until you steer or leave the ice.' },
    teleporter: { name: 'Teleporter', about: 'Takes you to the other pad with the same sign.' },
  } satisfies Glossary<TileKind>,
  tileSymbols: {
    '^': 'Conveyor: up',
    v: 'Conveyor: down',
    '<': 'Conveyor: left',
    '>': 'Conveyor: right',
    '~': 'Ice',
    '@': 'Teleporter: ring',
    '&': 'Teleporter: cross',
    $: 'Teleporter: triangle',
    '=': 'Teleporter: bars',
  } satisfies Record<TileSymbol, string>,
  bosses: {
    hornet: { name: 'Hornet', about: 'Stings the spot where you stand. Keep moving.' },
    golem: { name: 'Golem', about: 'Follows you and pounds the ground around it. Stay well back.' },
    yeti: { name: 'Yeti', about: 'Strikes your whole row, and later your column too.' },
    dragon: { name: 'Dragon', about: 'Chases you and breathes a wide lane of fire. Step aside.' },
  } satisfies Glossary<BossKind>,
  arenas: {
    factory: 'Factory',
    rink: 'Ice rink',
    portals: 'Portals',
    roundabout: 'Roundabout',
    crossroads: 'Crossroads',
    carnival: 'Carnival',
  } satisfies Record<ArenaName, string>,
  partyHelp: {
    tiles: 'Tiles',
    diseases: 'Diseases',
    bosses: 'Bosses',
    aboutBosses:
      'A boss takes several blasts, and marks the tiles it is about to strike. At half health it gets faster and fiercer.',
  },
};

export const pl: typeof en = {
  players: ['Lis', 'Żaba', 'Królik', 'Robot', 'Muchomor', 'Kaczka', 'Czarodziej', 'Wiking'],
  teamNames: ['Koła', 'Kwadraty', 'Trójkąty', 'Romby', 'Plusy', 'Serca', 'Krzyżyki', 'Klepsydry'],
  powerUps: {
    bomb: { name: 'Bomby', about: 'O jedną bombę naraz więcej.' },
    range: { name: 'Zasięg', about: 'Wybuch sięga o pole dalej.' },
    speed: { name: 'Szybkość', about: 'Chodzisz szybciej.' },
    kick: { name: 'Kopnięcie', about: 'Wejdź na bombę, by ją kopnąć. Do zdobycia w bitwie.' },
    life: { name: 'Życie', about: 'O jedno życie więcej.' },
    shield: { name: 'Tarcza', about: 'Przez chwilę grozi ci tylko spadająca ściana.' },
    remote: { name: 'Detonator', about: 'Twoje bomby czekają. Drugi przycisk odpala najstarszą.' },
    pierce: { name: 'Przebicie', about: 'Twoje wybuchy przechodzą przez bloki.' },
    line: {
      name: 'Seria',
      about: 'Stojąc na swojej bombie, naciśnij bombę, by ułożyć resztę w rzędzie.',
    },
    throw: { name: 'Rzut', about: 'Drugi przycisk przerzuca bombę nad przeszkodami.' },
    ghost: { name: 'Duch', about: 'Przechodzisz przez bloki.' },
    'max-range': { name: 'Pełny zasięg', about: 'Od razu najdłuższe wybuchy.' },
    mount: {
      name: 'Kucyk',
      about: 'Jedziesz na kucyku, który przyjmie za ciebie jedno trafienie.',
    },
    skull: { name: 'Czaszka', about: 'Omijaj ją! Przez chwilę chorujesz i zarażasz dotykiem.' },
  },
  diseases: {
    slow: { name: 'Spowolnienie', about: 'Chodzisz dwa razy wolniej.' },
    reversed: { name: 'Na opak', about: 'Każdy kierunek prowadzi w przeciwną stronę.' },
    bombing: { name: 'Gubienie bomb', about: 'Bomby wypadają ci same. Nie zatrzymuj się!' },
    'no-bombs': { name: 'Brak bomb', about: 'Nie możesz podłożyć bomby.' },
  },
  tiles: {
    conveyor: { name: 'Taśmociąg', about: 'Niesie ciebie i bomby zgodnie ze strzałkami.' },
    ice: { name: 'Lód', about: 'Ślizgasz się, dopóki nie skręcisz lub nie zjedziesz z lodu.' },
    teleporter: { name: 'Teleport', about: 'Przenosi cię na drugie pole z tym samym znakiem.' },
  },
  tileSymbols: {
    '^': 'Taśmociąg: w górę',
    v: 'Taśmociąg: w dół',
    '<': 'Taśmociąg: w lewo',
    '>': 'Taśmociąg: w prawo',
    '~': 'Lód',
    '@': 'Teleport: okrąg',
    '&': 'Teleport: krzyżyk',
    $: 'Teleport: trójkąt',
    '=': 'Teleport: paski',
  },
  bosses: {
    hornet: { name: 'Szerszeń', about: 'Żądli miejsce, w którym stoisz. Nie zatrzymuj się.' },
    golem: {
      name: 'Golem',
      about: 'Idzie za tobą i wali w ziemię wokół siebie. Trzymaj się z dala.',
    },
    yeti: { name: 'Yeti', about: 'Uderza w cały twój rząd, a później także w kolumnę.' },
    dragon: { name: 'Smok', about: 'Goni cię i zieje szerokim pasem ognia. Uskocz w bok.' },
  },
  arenas: {
    factory: 'Fabryka',
    rink: 'Lodowisko',
    portals: 'Portale',
    roundabout: 'Rondo',
    crossroads: 'Rozdroże',
    carnival: 'Lunapark',
  },
  partyHelp: {
    tiles: 'Pola',
    diseases: 'Choroby',
    bosses: 'Bossowie',
    aboutBosses:
      'Boss wytrzymuje kilka wybuchów i oznacza pola, w które zaraz uderzy. Gdy straci połowę zdrowia, staje się szybszy i groźniejszy.',
  },
};
