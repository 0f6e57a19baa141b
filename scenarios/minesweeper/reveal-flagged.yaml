name: A flagged cell stays shut until its flag is taken off
game: minesweeper
options: { layout: [".*."] }
steps:
  - flag 0 0
  - move: reveal 0 0
    events: []
  - flag 0 0 to none
  - move: reveal 0 0
    expect: { rows: ["1##"] }
