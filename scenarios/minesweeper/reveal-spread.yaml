name: A 0 opens all eight neighbours, and so on outward
game: minesweeper
options:
  layout: |
    ...*.
    .....
    ...*.
steps:
  - reveal 0 0
  - expect:
      rows: |
        001##
        002##
        001##
