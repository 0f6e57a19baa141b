name: A mine loses, and the whole board is shown
game: minesweeper
options: { layout: ["*.*.*."] }
steps:
  - flag 0 0
  - flag 1 0
  - move: reveal 2 0
    events: [{ type: exploded, x: 2, y: 0 }, { type: ended, status: lost }]
    expect: { revealed: 0, rows: ["F!X2*1"], finalRows: ["FF####"] }
