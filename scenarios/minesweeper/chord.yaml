name: A chord opens every unflagged neighbour of a number that has its flags
game: minesweeper
options:
  layout: |
    *...*
    .....
steps:
  - reveal 0 1
  - flag 0 0
  - flag 1 0 to question
  - chord 0 1
  - expect:
      rows: |
        F1###
        11###
