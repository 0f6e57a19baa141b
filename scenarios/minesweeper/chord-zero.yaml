name: A chord works on a 0
game: minesweeper
options: { layout: ["..*."] }
steps:
  - flag 1 0
  - reveal 0 0
  - flag 1 0 to none
  - move: chord 0 0
    expect: { rows: ["01##"] }
