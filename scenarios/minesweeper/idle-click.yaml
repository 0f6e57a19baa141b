name: A command with nothing to do is accepted, and counts as a click
game: minesweeper
options: { layout: [".*."] }
steps:
  - reveal 0 0
  - move: reveal 0 0
    events: []
    expect: { clicks: 2, revealed: 1 }
