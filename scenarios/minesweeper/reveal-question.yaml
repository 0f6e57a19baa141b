name: A question mark does not hold a cell shut
game: minesweeper
options: { layout: [".*."] }
steps:
  - flag 0 0 to question
  - move: reveal 0 0
    expect: { rows: ["1##"] }
