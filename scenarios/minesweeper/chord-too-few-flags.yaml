name: A chord with too few flags does nothing
game: minesweeper
options: { layout: [".*", ".."] }
steps:
  - reveal 0 0
  - move: chord 0 0
    events: []
    expect: { revealed: 1, clicks: 2 }
