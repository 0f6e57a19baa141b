name: No spread-out mine touches more than two others
game: minesweeper
options: { width: 8, height: 6, mines: 12, placement: spread }
steps:
  - reveal 0 0
  - reveal 1 0
  - expect:
      rows: |
        1X323*3*
        12**4*41
        02333*31
        01*223*2
        012*13*3
        001112*2
