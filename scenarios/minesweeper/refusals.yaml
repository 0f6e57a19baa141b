name: Refusals come in a fixed order, and change nothing
game: minesweeper
options: { layout: [".*."] }
steps:
  - { move: reveal 3 0, refused: out-of-bounds }
  - { move: flag 3 0 to skull, refused: bad-command, expect: { status: ready, clicks: 0 } }
  - reveal 1 0
  - { move: flag 3 0 to skull, refused: game-over }
