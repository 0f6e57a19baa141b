name: Time runs from the first reveal to the latest command, never backwards
game: minesweeper
options: { layout: [".*."] }
steps:
  - flag 1 0 at 500
  - { move: reveal 0 0 at 2000, expect: { elapsedMs: 0 } }
  - { move: flag 2 0 at 3500, expect: { elapsedMs: 1500 } }
  - { move: flag 2 0, expect: { elapsedMs: 1500 } }
  - { move: flag 2 0 at 3499, refused: bad-command }
