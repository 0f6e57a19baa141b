import type { Direction, EnemyKind } from '@games/bomberman-core';
import { mirror, type Rows, strip } from './rows.ts';

// Each strip holds two frames from the front, two from behind and two facing right.

const slime = strip`
  ................ ...........kk... ................ ...kk........... ................ ..kk............
  ..........kk.... ..........kPpk.. ....kk.......... ..kPpk.......... ...kk........... .kPpk...........
  .....kkkkkPpk... ...........kk... ...kPpkkkkk..... ...kk........... ..kPpkkkkkk..... ..kk............
  ...kkPPPPpkpk... ................ ...kpkPPPppkk... ................ ..kpkPPPPppkk... ................
  ..kPPPPpppppk... ....kkkkkkkk.... ...kPPPppppppk.. ....kkkkkkkk.... ...kPPPppppppk.. .....kkkkkkk....
  ..kPPppppppppk.. ..kkPPPPPpppkk.. ..kPPPpppppppk.. ..kkPPPPPpppkk.. ..kPPppppppppk.. ...kkPPPPpppkk..
  .kPpwwwppwwwpvk. .kPPPPpppppppvk. .kPPppppppPppvk. .kPPPPpppppppvk. ..kPpppwwwpwwwk. ..kPPPppppppppk.
  .kPpwkkppwkkpvk. kPPpwwwppwwwppvk .kPpppppppppvvk. kPPppppppppPppvk .kPppppwkkpwkkk. .kPPppppwwwpwwwk
  .kppwkkppwkkpvk. kPppwkkppwkkppvk .kpppPpppppppvk. kPppPpppppppppvk .kPpPppwkkpwkkk. .kPppPppwkkpwkkk
  .kpppppppppppvk. kpppwkkppwkkppvk .kpppppppppppvk. kpppppppppppppvk .kpppppppppppvk. kPppppppwkkpwkkk
  .kpppkkkkkkppvk. kpppppppppppppvk .kpppppppPppvvk. kppppppppPpppvvk .kpppppppkkkkvk. kpppPpppppppppvk
  .kvpppkwRkpppvk. kvpppkkkkkkpppvk .kvppppppppvvvk. kvppppppppppvvvk kvppPpppppkwRvk. kvppppppppkkkkvk
  kvvvpppppppvvvvk kvvvppppppppvvvk kvvvppppppvvvvvk kvvvpppppppvvvvk kvvvpppppppvvvk. kvvvvpppppppvvvk
  kvvkvvvkkvvvkvvk kvvvvkvvvvkvvvvk kvvkvvvkkvvvkvvk kvvvvkvvvvkvvvvk kvkvvvkkvvvvvk.. .kvvvkvvvvkvvvk.
  .kk.kkk..kkk.kk. .kkkk.kkkk.kkkk. .kk.kkk..kkk.kk. .kkkk.kkkk.kkkk. .k.kkk..kkkkk... ..kkk.kkkk.kkk..
  ................ ................ ................ ................ ................ ................
`;

const beetle = strip`
  ..kk........kk.. ................ ..kk........kk.. ................ ............kk.. ................
  .kyyk......kyyk. .kk..........kk. .kyyk......kyyk. .kk..........kk. ...........kyyk. .............kk.
  ..kkk.kkkk.kkk.. kyyk..kkkk..kyyk ..kkk.kkkk.kkk.. kyyk..kkkk..kyyk ....kkkkk..kkk.. ............kyyk
  ....kkRRRrkk.... .kkkkkRRRrkkkkk. ....kkKKKKkk.... .kkkkkKKKKkkkkk. ..kkRRRRrkkk.... ....kkkkk...kkk.
  ...kRwRRrrrrk... ...kRwRRrrrrk... ...kRRRkkrrrk... ...kRRRkkrrrk... .kRwRRrrrrrk.... ..kkRRRRrkkk....
  ..kRRkkkkkkrrk.. ..kRRkkkkkkrrk.. ..kRwRRkRrrrrk.. ..kRwRRkRrrrrk.. .kRRrrrrrkkkkk.. .kRwRRrrrrrk....
  .kRrkwwwwwwkrmk. .kRrkwwwwwwkrmk. .kRRRrrkRrkkrmk. .kRRRrrkRrkkrmk. kRRkkrrrkwwwwwk. .kRRrrrrrkkkkk..
  .kRkwwyOOywwkmk. .kRkwwyOOywwkmk. .kRkkrrkrrkkrmk. .kRkkrrkrrkkrmk. kRrkkrrkwwwyOOwk kRRkkrrrkwwwwwk.
  .krkwwOkkOwwkmk. .krkwwOkkOwwkmk. .krkkrrkrrrrrmk. .krkkrrkrrrrrmk. krrrrrrkwwwOkkwk kRrkkrrkwwwyOOwk
  .krkLwOkkOwLkmk. .krkLwOkkOwLkmk. .krrrrrkrrrrrmk. .krrrrrkrrrrrmk. krrrrkrkLwwOkkwk krrrrrrkwwwOkkwk
  kkmrkLLLLLLkrmkk .kmrkLLLLLLkrmk. kkmrrkrkrkrrmmkk .kmrrkrkrkrrmmk. kmrrrrrrkLLLLLk. kmrrrkrkLwwOkkwk
  kKkmmkkkkkkmmkKk kkkmmkkkkkkmmkkk kKkmmrrkrrmmmkKk kkkmmrrkrrmmmkkk .kmmmmmmmkkkkk.. .kmmmmmmkLLLLLk.
  .kKkkKwKKwKkkKk. kKKkkKwKKwKkkKKk .kKkkmmkmmmkkKk. kKKkkmmkmmmkkKKk ..kkkkkkkKKwKwk. ..kkkkkkkkkwkwk.
  kKKk.kwkkwk.kKk. .kKk.kwkkwk.kKKk kKKk.kkkkkk.kKk. .kKk.kkkkkk.kKKk .kKKkkKKkkKKkk.. ..kKKkkKKkkKKk..
  kkk...k..k..kkk. .kkk..k..k...kkk kkk.........kkk. .kkk.........kkk .kkk.kkk.kkk.... ...kkk.kkk.kkk..
  ................ ................ ................ ................ ................ ................
`;

const boar = strip`
  .k............k. ................ .k............k. ................ .........k...... ................
  kwk....kk....kwk .k............k. kwk....kk....kwk .k............k. ........kwk..... .........k......
  kwck.kkmmkk.kcwk kwk....kk....kwk kwck.kkmmkk.kcwk kwk....kk....kwk ...k.k.kkwck.... ........kwk.....
  .kctkQQmmQQktck. kwck.kkmmkk.kcwk .kctkqqmmqqktck. kwck.kkmmkk.kcwk ..kmkmkmmkctk... ...k.k.kkwck....
  ..kkQQQQmQQqkk.. .kctkQQmmQQktck. ..kkQQQmmQQqkk.. .kctkqqmmqqktck. .kmmmmmmmQkkqk.. ..kmkmkmmkctk...
  .kQkkQQQQQQkkqk. ..kkQQQQmQQqkk.. .kQQQQQmmQQQqqk. ..kkQQQmmQQqkk.. .kQQQQQQQQQkkqk. .kmmmmmmmQkkqk..
  .kQQykkQQkkyqqk. .kQkkQQQQQQkkqk. .kQQQQQQmQQQqqk. .kQQQQQmmQQQqqk. kQQQQQQQQQQykkk. .kQQQQQQQQQkkqk.
  kQQQyrkQQkryqqqk kQQQykkQQkkyqqqk kQQQQQQQQQQQqqqk kQQQQQQQmQQQqqqk kQQQQQQqQQQyrkkk kQQQQQQQQQQykkk.
  kQQQQQkkkkQQqqqk kQQQyrkkkkryqqqk kQQQQQQRRQQQqqqk kQQQQQQQQQQQqqqk RkQQQQqQQQQQQkRk RkQQQQQqQQQyrkkk
  kqwQQkRRRRkQqwqk kqwQQkRRRRkQqwqk kqQQQQRQQRQqqqqk kqQQQQQRRQQqqqqk kqQQQQqQQQwQQkrk kqQQQQqQQQwQQkRk
  kqwckRmRRmRkcwqk kqwckRmRRmRkcwqk kqqQQQQQRQqqqqmk kqqQQQRQQRqqqqmk kqqqqqqqQQwckrrk kqqqqqqqQQwckrrk
  .kqckrrrrrrkcmk. .kqckrrrrrrkcmk. .kqqqqqqqqqqqmk. .kqqqqqRqqqqqmk. .kqqqqqqqqqckkk. .kqqqqqqqqqckkk.
  ..kmmkkkkkkmmk.. ..kmmkkkkkkmmk.. ..kmmmmmmmmmmk.. ..kmmmmmmmmmmk.. .kmmkkkkkmmmk... ..kmmmkkmmmkk...
  ..kKKk....kkkk.. ..kkkk....kKKk.. ..kKKkkkkkkkkk.. ..kkkkkkkkkKKk.. kKKk.....kKKk... ...kKKkkKKk.....
  ..kkkk.......... ..........kkkk.. ..kkkk.......... ..........kkkk.. kkk.......kkk... ...kkkkkkkk.....
  ................ ................ ................ ................ ................ ................
`;

const bat = strip`
  k...k......k...k ................ k...k......k...k ................ .kk......k..k... ................
  kk.kQk....kQk.kk ....k......k.... kk.kdk....kdk.kk ....k......k.... .kAkk...kQkkdk.. .........k..k...
  kAkkQdkkkkdQkkAk ...kQk....kQk... kAkkddkkkkddkkAk ...kdk....kdk... .kaAAk..kQdkdk.. ........kQkkdk..
  kAAkdllllldKkAAk ...kQdkkkkdQk... kAAkdllllldKkAAk ...kddkkkkddk... kaiaAAkkdllldk.. ........kQdkdk..
  kaAkdlddddddkAak ...kdllllldKk... kaAkdldddddKkAak ...kdllllldKk... kaaiaAkdlddddKk. ......kkdllldk..
  kaikYykddkyYkiak ..kkdlddddddkk.. kaiAddddddKKAiak ..kkdldddddKkk.. .kaaiakddddYykk. .....kddlddddKk.
  kiakyykddkyykaik .kAkYykddkyYkAk. kiaAAddddKKAAaik .kAAddddddKKAAk. ..kiaaiddddyykdk ...kkkdddddYykk.
  kaikddddddddkiak kAAkyykddkyykAAk kaiakddddKKkaiak kAAaAddddKKAaAAk ..kkkiaddddddddk ..kAAAAkdddyykdk
  kk.kKdwkkwdKk.kk kaAkddddddddkAak kk.kKddddKKKk.kk kaiakddddKKkaiak ....kkKddddkwkk. .kAaiaAAkddddddk
  ....kKwddwKk.... kiakKdwkkwdKkaik ....kKKKKKKk.... kiakKddddKKKkaik .....kKKddddwk.. kaaiaaiakddkwkk.
  .....kKKKKk..... kaikkKwddwKkkiak .....kKKKKk..... kaikkKKKKKKkkiak ......kKKKKkk... kaiaaiakKdddwk..
  .....kOkkOk..... kak..kKKKKk..kak .....kOkkOk..... kak..kKKKKk..kak ......kOkOk..... kakkakkKKKKkk...
  ......k..k...... kk...kOkkOk...kk ......k..k...... kk...kOkkOk...kk .......k.k...... kk.kk.kOkOk.....
  ................ ......k..k...... ................ ......k..k...... ................ .......k.k......
  ................ ................ ................ ................ ................ ................
  ................ ................ ................ ................ ................ ................
`;

type Walk = Readonly<Record<Direction, readonly Rows[]>>;

function walk(frame: (index: number) => Rows): Walk {
  const right = [frame(4), frame(5)];
  return { down: [frame(0), frame(1)], up: [frame(2), frame(3)], right, left: right.map(mirror) };
}

export const ENEMY_WALKS: Record<EnemyKind, Walk> = {
  drifter: walk(slime),
  stalker: walk(beetle),
  tracker: walk(boar),
  evader: walk(bat),
};
