format: 1
name: Every kind of step, in Minesweeper
game: minesweeper
seed: golden
options:
  layout: |
    ..*.
    ....
steps:
  - reveal 0 0 at 100
  - { move: reveal 9 9, refused: out-of-bounds }
  - move: flag 2 0 to flag at 350
    events: [{ type: marked, mark: flag }]
  - move: chord 1 0
    events: [opened]
    expect:
      elapsedMs: 250
      rows: |
        01F#
        011#
---
format: 1
name: Every kind of move, in Bomberman
game: bomberman
options: { mode: battle, pace: turns, map: ["1....", "....2", "....."] }
steps:
  - bomb right, left x3
  - wait, up
  - wait x99
  - expect: { status: won, winner: 0, tick: 11, players.1: { x: 1, y: 0 }, flames.length: 5 }
---
format: 1
name: Options that are refused
game: minesweeper
options: { mines: 64 }
refused: bad-options
