name: A number counts the mines around it, and opens alone
game: minesweeper
options:
  layout: |
    *.*
    ...
    .*.
steps:
  - move: reveal 1 1
    events: [{ type: opened, cells: [{ x: 1, y: 1, count: 3 }] }]
    expect: { status: playing, revealed: 1, rows: ["###", "#3#", "###"] }
