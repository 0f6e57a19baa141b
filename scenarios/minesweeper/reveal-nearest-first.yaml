name: Opened cells are reported nearest first
game: minesweeper
options: { layout: ["....*."] }
steps:
  - move: reveal 0 0
    events: [{ type: opened, cells: [{ x: 0 }, { x: 1 }, { x: 2 }, { x: 3, count: 1 }] }]
