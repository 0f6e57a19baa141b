name: Opening every safe cell wins, with or without flags
game: minesweeper
options: { layout: [".*."] }
steps:
  - reveal 0 0
  - move: reveal 2 0
    events: [opened, { type: ended, status: won }]
    expect: { status: won, minesLeft: 0, rows: 1F1 }
